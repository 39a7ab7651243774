"""What the store takes and gives. These models are also the shapes that the REST API answers with."""

from knotline.service.store.types.assemblies import (
    Assembly,
    AssemblyName,
    AssemblyRow,
    AssemblyType,
    NewAssembly,
    TracedPiece,
)
from knotline.service.store.types.boards import BoardResult, Face, Gauge, Opinion, StoredBoard
from knotline.service.store.types.chain import ChainFinding, ChainState, LogEntry, Verification
from knotline.service.store.types.end_faces import End, EndFace, NewEndFace, PithFinding, PithSeen
from knotline.service.store.types.health import DatabaseFault, Health
from knotline.service.store.types.line import (
    Batch,
    ReferenceCheck,
    ReferenceView,
    RuleVersion,
    StoredBatch,
    StoredReferenceCheck,
)
from knotline.service.store.types.qa import (
    Correction,
    Label,
    LabelledFace,
    NewCorrection,
    Override,
    ReviewReason,
    Verdict,
)
from knotline.service.store.types.reports import (
    Agreement,
    GradeChange,
    GradeTotal,
    GroupSummary,
    KindTotal,
    MovedBoard,
    Summary,
    TrendPoint,
    WhatIf,
)
from knotline.service.store.types.search import BoardFilter, BoardRow, Page
from knotline.service.store.types.tokens import Role, Token

__all__ = [
    "Agreement",
    "Assembly",
    "AssemblyName",
    "AssemblyRow",
    "AssemblyType",
    "Batch",
    "BoardFilter",
    "BoardResult",
    "BoardRow",
    "ChainFinding",
    "ChainState",
    "Correction",
    "DatabaseFault",
    "End",
    "EndFace",
    "Face",
    "Gauge",
    "GradeChange",
    "GradeTotal",
    "GroupSummary",
    "Health",
    "KindTotal",
    "Label",
    "LabelledFace",
    "LogEntry",
    "MovedBoard",
    "NewAssembly",
    "NewCorrection",
    "NewEndFace",
    "Opinion",
    "Override",
    "Page",
    "PithFinding",
    "PithSeen",
    "ReferenceCheck",
    "ReferenceView",
    "ReviewReason",
    "Role",
    "RuleVersion",
    "StoredBatch",
    "StoredBoard",
    "StoredReferenceCheck",
    "Summary",
    "Token",
    "TracedPiece",
    "TrendPoint",
    "Verdict",
    "Verification",
    "WhatIf",
]
