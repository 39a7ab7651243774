// A face's defects with QA's corrections laid over them. The machine's come first, in the record's order.

export function marksOf(board) {
  const found = board.defects.map((defect, index) => {
    const correction = board.corrections.find((each) => each.defect === index);
    const kind = correction?.kind ?? defect.kind;
    return {
      key: index,
      defect,
      correction,
      kind,
      wrong: correction?.type === "wrong",
      outline_px: defect.outline_px,
    };
  });
  const missed = board.corrections
    .filter((each) => each.type === "missed")
    .map((correction) => ({
      key: correction.id,
      correction,
      kind: correction.kind,
      outline_px: correction.outline_px,
    }));
  return [...found, ...missed];
}
