package sudoku.boardtext.internal.json;

import java.util.List;
import sudoku.boardtext.internal.dialect.Dialect;
import sudoku.boardtext.internal.dialect.FieldName;
import sudoku.boardtext.internal.dialect.Hints;
import sudoku.boardtext.internal.dialect.Roles;

/** Says what the members of an object that is no record mean for the records inside it. For one thread. */
final class OuterFields {
    private final Roles roles;
    private final boolean grading;
    private final NodeScanner nodes;
    private final RecordRule rule;

    OuterFields(Dialect dialect, NodeScanner nodes, RecordRule rule) {
        this.roles = dialect.roles();
        this.grading = dialect.notation().freeText();
        this.nodes = nodes;
        this.rule = rule;
    }

    /** Whether it is a field of each of them: their puzzle, its solution, or one that is kept. */
    boolean isWanted(Node member) {
        FieldName name = member.name();
        Roles.Field puzzle = roles.puzzle();
        boolean isPuzzle =
                puzzle != null ? puzzle.name().equals(name.text()) : grading && name.role() == FieldName.Role.PUZZLE;
        boolean isSolution = roles.chosen() && (name.kind() == FieldName.Kind.SOLUTION || name.namesAnswer());
        return ((isPuzzle || isSolution) && !nodes.isCollection(member))
                || roles.kept().stream().anyMatch(field -> field.name().equals(name.text()));
    }

    /** Beside what may be an answer key, any note could be the attempt. */
    boolean mayBeAttempt(Node member) {
        return isLooseAttempt(member) || (grading && roles.mayBeKey() && !rule.holdsBoards(member));
    }

    /** An attempt above or below its puzzle is held to the same rule as one beside it. */
    boolean isLooseAttempt(Node member) {
        return member.name().namesAttempt()
                && !roles.chosen()
                && !member.token.isStructStart()
                && !nodes.isBoard(member);
    }

    /** What a note shows of other rules. Other records tell nothing, and a wanted field is read with each record. */
    Hints hintsOf(Node member) {
        return rule.holdsBoards(member) || isWanted(member)
                ? Hints.NONE
                : Hints.of(new JsonFields(List.of(member), nodes, false, Hints.NONE), 0, roles.given());
    }

    /** What the key of a board, a record or a list of them shows, as in {@code "killer": […]}. */
    Hints hintsOfKey(Node value) {
        FieldName key = value.name();
        return key.mayHintAtRule()
                ? Hints.ofName(key, value.token.isStructStart() ? "[…]" : value.text, roles.given())
                : Hints.NONE;
    }
}
