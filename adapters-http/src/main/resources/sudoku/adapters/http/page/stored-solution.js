// What follows from the solution that a document stores. None of its values leaves this file.

/**
 * From the report of its check, if there is one:
 *
 *   isJudge  whether the puzzle has signs of unseen rules, so that this solution judges the entries
 *   fits     whether it keeps the givens and the known rules
 *   changes  whether it changes a given
 *   repeats  whether it repeats a value in a row, column or box
 *   broken   the `rule` and `index` of each clue that it breaks
 */
export function storedSolutionOf(report) {
  const changes = report?.changed_givens?.length > 0;
  return {
    isJudge: report?.unchecked?.length > 0 && !changes,
    fits: report?.passed ?? true,
    changes,
    repeats: report?.conflicts.length > 0,
    broken: (report?.violations ?? []).map(({ rule, index }) => ({ rule, index })),
  };
}

/** A board's report without the kinds of fault that the judge has too: there the setter means another rule. */
export function asJudgedBy({ repeats, broken }, report) {
  const conflicts = repeats ? [] : report.conflicts;
  const violations = (report.violations ?? []).filter(({ rule }) => !broken.some((clue) => clue.rule === rule));
  const valid = conflicts.length + violations.length === 0;
  const { changed_givens, unchecked, rows_valid, columns_valid } = report;
  return { valid, conflicts, violations, changed_givens, unchecked, ...(repeats ? {} : { rows_valid, columns_valid }) };
}
