package sudoku.boardtext.internal.json;

import sudoku.boardtext.internal.dialect.Dialect;
import sudoku.boardtext.internal.dialect.FieldName;
import sudoku.boardtext.internal.dialect.Roles;

/** Tells a record from an object that only holds records. For one thread. */
final class RecordRule {
    private final NodeScanner nodes;
    private final boolean grading;

    /** The key of the board, or "" if it is not known; and the same if the user named it. */
    private final String boardKey;

    private final String chosenKey;

    RecordRule(Dialect dialect, NodeScanner nodes) {
        Roles roles = dialect.roles();
        this.nodes = nodes;
        grading = dialect.notation().freeText();
        boardKey = roles.board().name();
        chosenKey = roles.chosen() ? boardKey : "";
    }

    /** Whether there is a record or a board in it, at any depth. */
    boolean holdsBoards(Node node) {
        if (!nodes.isCollection(node)) {
            return chosenKey.isEmpty() && nodes.isBoard(node);
        }
        if (node.holdsBoards == null) {
            node.holdsBoards = !isNote(node)
                    && ((node.isObject() && (isRecord(node) || (chosenKey.isEmpty() && nodes.areRows(node.children))))
                            || node.children.stream().anyMatch(this::holdsBoards));
        }
        return node.holdsBoards;
    }

    /** Whether it is not searched for boards, as a list of cages is not. */
    boolean isNote(Node node) {
        return chosenKey.isEmpty() && nodes.isNote(node);
    }

    /** A record has its boards in its own fields. An object whose keys tell roles is one too, to be refused as such. */
    boolean isRecord(Node object) {
        if (!chosenKey.isEmpty()) {
            return object.children.stream()
                    .anyMatch(member -> member.name().text().equals(chosenKey) && isOneValue(member));
        }
        int boards = 0;
        boolean numbered = true;
        boolean nested = false;
        boolean nestedPuzzle = false;
        boolean answer = false;
        for (Node member : object.children) {
            FieldName.Role role = member.name().role(grading);
            if (nodes.isCollection(member)) {
                nested |= holdsBoards(member);
                nestedPuzzle |= role == FieldName.Role.PUZZLE && holdsBoards(member);
            } else if (nodes.isBoard(member)
                    || hasLostItsBoard(member)
                    || (role == FieldName.Role.PUZZLE && nodes.isLink(member))) {
                if (role != FieldName.Role.NONE) {
                    return true;
                }
                boards++;
                numbered &= member.written.chars().allMatch(Character::isDigit);
            }
            answer |= role.compareTo(FieldName.Role.STORED_SOLUTION) >= 0 && !member.token.isNumeric();
        }
        boolean column = numbered && object.key != null && object.key.role() != FieldName.Role.NONE;
        return nested ? nestedPuzzle && answer : boards == 1 || (boards == 2 && !column);
    }

    /** Anything but more objects. */
    private static boolean isOneValue(Node member) {
        if (member.isObject()) {
            return member.isDocument();
        }
        return member.children.isEmpty()
                ? !member.isArray()
                : !member.children.get(0).isObject();
    }

    private boolean hasLostItsBoard(Node member) {
        return member.children.isEmpty()
                ? member.name().text().equals(boardKey) && !member.isArray()
                : member.name().namesBoard();
    }
}
