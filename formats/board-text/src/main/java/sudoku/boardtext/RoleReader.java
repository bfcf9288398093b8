package sudoku.boardtext;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.boardtext.internal.cells.Scan;
import sudoku.boardtext.internal.dialect.Dialect;
import sudoku.boardtext.internal.dialect.FieldName;
import sudoku.boardtext.internal.dialect.Fields;
import sudoku.boardtext.internal.dialect.Hints;
import sudoku.boardtext.internal.dialect.RecordSink;
import sudoku.boardtext.internal.dialect.Roles;
import sudoku.boardtext.internal.text.Wording;
import sudoku.domain.Board;

/**
 * Takes the board and its puzzle from each record of a frame. Any other field that counts as a board, by its content
 * or by its name, makes the record unreadable, as it would go unchecked. For one thread.
 */
final class RoleReader implements RecordSink {
    private final Roles roles;
    private final boolean grading;
    private final boolean hasPuzzles;
    private final boolean mayBeKey;
    private final int size;
    private final Contents contents;
    private final FindingSink findings;
    private final OtherRulesReader otherRules;

    long skippedLines;

    /** @param arePuzzles whether the text holds the puzzles for attempts that are in another */
    RoleReader(Dialect dialect, Contents contents, boolean arePuzzles, FindingSink findings) {
        this.roles = dialect.roles();
        this.grading = dialect.notation().freeText();
        this.hasPuzzles = roles.answers() || FieldName.of(roles.board().name()).role() == FieldName.Role.PUZZLE;
        this.mayBeKey = grading && roles.mayBeKey();
        this.size = dialect.notation().size();
        this.contents = contents;
        this.findings = findings;
        this.otherRules = new OtherRulesReader(roles, contents, arePuzzles);
    }

    @Override
    public void whole(long line, Board board, @Nullable Board puzzle) {
        if (puzzle != null && otherRules.boardIsSolution) {
            Content solution = new Content.Whole(board);
            OtherRules stored = new OtherRules(List.of(), false, solution);
            findings.accept(new Finding(line, solution, new Content.Whole(puzzle), List.of(), stored));
        } else {
            findings.acceptWhole(line, board, puzzle);
        }
    }

    @Override
    public void board(long line, Scan board) {
        findings.accept(new Finding(line, Contents.of(board), null, List.of()));
    }

    @Override
    public void board(long line, Scan board, Fields.Unscanned value) {
        board(line, board, value, Hints.NONE);
    }

    @Override
    public void board(long line, Scan board, Fields.Unscanned value, Hints around) {
        Content found = grading || mayHaveOwnSize(board) ? contents.attempt(value) : contents.board(board, value);
        findings.accept(new Finding(line, found, null, List.of(), otherRules.of(around, found, null)));
    }

    @Override
    public void broken(long line, String cause) {
        findings.accept(Finding.refused(line, cause));
    }

    @Override
    public void skipped(long lines) {
        skippedLines += lines;
    }

    @Override
    public void record(long line, Fields fields) {
        List<FieldName> names = fields.names();
        Roles.Field puzzleField = roles.puzzle();
        int board = roles.board().indexIn(names);
        int puzzle = puzzleField == null ? -1 : puzzleField.indexIn(names);
        if (fields.mayMove() && !roles.chosen() && (board != 0 || fields.count() > 1)) {
            int first = fields.nextBoard(0);
            int last = puzzleField == null ? first : fields.nextBoard(first + 1);
            if (last < fields.count()) {
                boolean puzzleFirst = puzzle < board;
                board = puzzleFirst ? last : first;
                puzzle = puzzleField == null ? -1 : puzzleFirst ? first : last;
            }
        }
        Content givens = puzzleField == null ? null : puzzleIn(fields, puzzle);
        Content found = boardOrAttemptIn(fields, board, givens);
        OtherRules others = otherRules.of(fields, board, found, puzzle, givens);
        Finding finding = new Finding(line, found, givens, kept(fields), others);
        for (int i = 0; !roles.chosen() && i < Math.max(fields.count(), names.size()); i++) {
            String objection = i == board || i == puzzle ? null : objection(fields, i, found);
            if (objection != null) {
                finding = finding.refused(objection);
                break;
            }
        }
        boolean spread = !roles.chosen() && !grading && SpreadBoards.areAmong(fields, size);
        findings.accept(spread ? finding.refused(Fields.SPREAD_BOARD) : finding);
    }

    private @Nullable String objection(Fields fields, int index, Content found) {
        FieldName name = fields.name(index);
        if (mayBeKey && fields.mayBeAttempt(index, roles.keeps(index, fields.names()))) {
            return roles.board().whyNotGraded(new Roles.Field(name.text(), index).describe());
        }
        if (!grading && fields.isBoard(index)) {
            return fields.scan(index) instanceof Scan.Refused nested
                    ? nested.cause()
                    : "the record holds a board in another field than the others do; choose one with --field";
        }
        if (!(name.namesAttempt() || name.namesBoard()) || (grading && name.gradingRole() != FieldName.Role.ATTEMPT)) {
            return null;
        }
        String value = fields.value(index).plain();
        boolean besidePuzzle = hasPuzzles
                || found instanceof Content.Document
                || (found instanceof Content.Whole it && it.board().filled() < size * size);
        // Among words, an id before the board leaves the header's name for it over another field.
        boolean moved = fields.mayMove()
                && !name.namesAttempt()
                && name.text().equals(roles.board().name());
        boolean promised = !moved
                && name.promisesBoard(value, roles.puzzle() == null, besidePuzzle)
                && !(value.isEmpty() && roles.counts().contains(name.text()));
        return promised
                ? "the field " + Wording.quote(name.text())
                        + " is meant for a board, which would go unchecked; choose one with --field"
                : null;
    }

    private Content boardOrAttemptIn(Fields fields, int index, @Nullable Content puzzle) {
        if (grading && index < 0) {
            return new Content.NoBoard("the record lacks " + roles.board().describe());
        }
        if (grading || puzzle instanceof Content.Document || mayHaveOwnSize(fields.scan(index))) {
            return contents.attempt(fields.unscanned(index));
        }
        // A link on a line among boards is in no field, though it stands in their place.
        boolean isField = roles.chosen() || !fields.name(index).text().isEmpty();
        return isField && !roles.answers() ? puzzleIn(fields, index) : boardIn(fields, index);
    }

    /** A puzzle in another input may be a document, of another size than most. */
    private boolean mayHaveOwnSize(Scan answer) {
        return roles.puzzle() == null && roles.answers() && answer instanceof Scan.Damaged;
    }

    private Content puzzleIn(Fields fields, int index) {
        if (fields.scan(index) instanceof Scan.Refused && fields.isLink(index)) {
            return new Content.Document(fields.value(index).text());
        }
        return boardIn(fields, index);
    }

    private Content boardIn(Fields fields, int index) {
        Scan scan = fields.scan(index);
        return scan instanceof Scan.Cells ? Contents.of(scan) : contents.board(scan, fields.unscanned(index));
    }

    private List<Finding.Value> kept(Fields fields) {
        return roles.kept().isEmpty()
                ? List.of()
                : roles.kept().stream()
                        .map(field -> fields.value(field.indexIn(fields.names())))
                        .map(value -> new Finding.Value(value.text(), value.isJson()))
                        .toList();
    }
}
