package sudoku.boardtext;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import sudoku.boardtext.internal.dialect.FieldName;
import sudoku.boardtext.internal.dialect.Fields;
import sudoku.boardtext.internal.dialect.Hints;
import sudoku.boardtext.internal.dialect.Roles;
import sudoku.domain.Board;

/** Gathers what a record shows of other rules, and the solution that it stores. Immutable. */
final class OtherRulesReader {
    /** Whether this is a text of puzzles, with each one's solution in the board's field. */
    final boolean boardIsSolution;

    private final Roles roles;
    private final Contents contents;

    /** Whether puzzles and attempts are in two texts, of which the other may show a rule. */
    private final boolean apart;

    /** Whether the attempt is known to be elsewhere, so that a field {@code answer} is the key. */
    private final boolean answerIsKey;

    OtherRulesReader(Roles roles, Contents contents, boolean arePuzzles) {
        this.roles = roles;
        this.contents = contents;
        this.apart = arePuzzles || (roles.answers() && roles.puzzle() == null);
        this.answerIsKey = arePuzzles || roles.chosen();
        FieldName board = FieldName.of(roles.board().name());
        this.boardIsSolution = arePuzzles && (isSolution(board) || board.namesAnswer());
    }

    /** For a record, given the index and the content of its board and of its puzzle. */
    OtherRules of(Fields fields, int board, Content found, int puzzle, @Nullable Content givens) {
        Hints hints = fields.around();
        for (int i = 0; i < fields.count(); i++) {
            Content content = i == board ? found : i == puzzle ? givens : null;
            boolean isAttempt = i == board && roles.answers();
            hints = hints.and(
                    isAttempt || hasNoNotes(content, fields, i)
                            ? Hints.ofName(fields, i, roles.given())
                            : Hints.of(fields, i, roles.given()));
        }
        boolean mayJudge = apart || !hints.isEmpty() || givens instanceof Content.Document;
        int attempt = contents.usual().freeText() ? board : -1;
        return of(hints, found, mayJudge ? storedSolution(fields, attempt) : null);
    }

    /** Nothing can clear a full board with no puzzle, so a clue word, which may be a pupil's name, does not count. */
    OtherRules of(Hints hints, Content board, @Nullable Content storedSolution) {
        boolean hasText = hints.text() || (hints.clueWord() && (roles.answers() || !isFull(board)));
        return hasText || !hints.stated().isEmpty() || storedSolution != null
                ? new OtherRules(hints.stated(), hasText, storedSolution)
                : OtherRules.NONE;
    }

    /** A document states its own rules, and a packed board is only cells. */
    private static boolean hasNoNotes(@Nullable Content content, Fields fields, int index) {
        return content instanceof Content.Document
                || (content instanceof Content.Whole whole && fields.text(index).length() == cells(whole.board()));
    }

    private @Nullable Content storedSolution(Fields fields, int attempt) {
        List<Content> stored = new ArrayList<>();
        collect(fields, attempt, OtherRulesReader::isSolution, stored);
        List<Content> answers = new ArrayList<>();
        if (answerIsKey) {
            collect(fields, attempt, FieldName::namesAnswer, answers);
        }
        if (stored.isEmpty() && answers.isEmpty()) {
            return null;
        }
        return new Content.Unsized(puzzle -> {
            List<Content> whole = wholeOnes(stored, puzzle);
            whole = whole.isEmpty() ? wholeOnes(answers, puzzle) : whole;
            return whole.size() == 1
                    ? whole.get(0)
                    : new Content.NoBoard(whole.isEmpty() ? "it is no whole board" : "the record stores several");
        });
    }

    /** Also in the objects inside, but not in lists, which hold examples or other attempts. */
    private void collect(Fields fields, int except, Predicate<FieldName> wanted, List<Content> into) {
        for (int i = 0; i < fields.count(); i++) {
            FieldName name = fields.name(i);
            if (i != except && wanted.test(name)) {
                into.add(contents.attempt(fields.unscanned(i)));
            }
            boolean isNote = i != except && !name.text().isEmpty() && !name.namesWordsOfAttempt();
            Fields inner = isNote ? fields.inner(i) : null;
            if (inner != null) {
                collect(inner, -1, wanted, into);
            }
        }
    }

    private static List<Content> wholeOnes(List<Content> fields, Board puzzle) {
        return fields.stream()
                .map(field -> field.forPuzzle(puzzle))
                .filter(Content.Whole.class::isInstance)
                .distinct()
                .toList();
    }

    private static boolean isSolution(FieldName name) {
        return name.kind() == FieldName.Kind.SOLUTION;
    }

    private static boolean isFull(Content content) {
        return content instanceof Content.Whole whole && whole.board().filled() == cells(whole.board());
    }

    private static int cells(Board board) {
        return board.size() * board.size();
    }
}
