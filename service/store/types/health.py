"""The state of the database, the disk and the S3 store."""

from typing import Literal

from pydantic import BaseModel, Field

from knotline.grading.messages import Text
from knotline.service.store.pictures import DiskState

DatabaseFault = Literal["database-away", "disk-full", "line-name-taken", "records-missing"]


class Health(BaseModel):
    database_error: Text | None = Field(description="Null while the database answers")
    database_fault: DatabaseFault | None = Field(description="The kind of that error")
    spooled: int = Field(description="Records waiting on the local disk")
    refused: int = Field(description="Those of them that the database would not take")
    disk: DiskState
    free_bytes: int
    days_left: float | None = Field(
        description="Until pictures stop, at the present rate; null if the disk is not known to be filling"
    )
    s3_error: Text | None = Field(description="Why pictures wait on the local disk")
    image_error: Text | None = Field(description="Why the last picture could not be saved")
