package sudoku.boardtext.internal.json;

import com.fasterxml.jackson.core.JsonToken;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.boardtext.internal.cells.Scan;
import sudoku.boardtext.internal.dialect.FieldName;
import sudoku.boardtext.internal.dialect.Fields;
import sudoku.boardtext.internal.dialect.Hints;
import sudoku.boardtext.internal.text.Span;

/** The members of an object, as a record whose keys are its header. */
final class JsonFields implements Fields {
    private final List<Node> members;
    private final List<FieldName> names;
    private final NodeScanner nodes;

    /** Whether it is a line or a member of the top list, where paths start. */
    private final boolean outermost;

    private final Hints around;

    /** The nested values that paths have made the board and the puzzle, which are no notes as well. */
    private final List<Node> taken;

    JsonFields(List<Node> members, NodeScanner nodes, boolean outermost, Hints around) {
        this(members, nodes, outermost, around, new ArrayList<>());
        for (Node member : members) {
            if (member.original != null && !member.onlyKept) {
                taken.add(member.original);
            }
        }
    }

    private JsonFields(List<Node> members, NodeScanner nodes, boolean outermost, Hints around, List<Node> taken) {
        this.outermost = outermost;
        this.around = around;
        this.taken = taken;
        this.members = members;
        this.nodes = nodes;
        this.names = new ArrayList<>(members.size());
        for (Node member : members) {
            names.add(member.name());
        }
    }

    @Override
    public List<FieldName> names() {
        return names;
    }

    @Override
    public int count() {
        return members.size();
    }

    @Override
    public boolean mayMove() {
        return false;
    }

    @Override
    public Scan scan(int index) {
        return withPath(nodes.scan(at(index)), index);
    }

    @Override
    public boolean isBoard(int index) {
        return !at(index).onlyKept && nodes.isBoard(at(index));
    }

    @Override
    public Span text(int index) {
        Node member = at(index);
        String text = member.isString() ? member.text : member.isDocument() ? member.toString() : "";
        return member.onlyKept || text.isEmpty() ? Span.EMPTY : Span.of(text);
    }

    @Override
    public @Nullable Fields inner(int index) {
        Node member = at(index);
        if (member.children.isEmpty() || member.onlyKept || member.isDocument() || !member.hasWords()) {
            return null;
        }
        List<Node> notes = new ArrayList<>(member.children);
        notes.removeAll(taken);
        return new JsonFields(notes, nodes, false, Hints.NONE, taken);
    }

    @Override
    public Hints around() {
        return around;
    }

    @Override
    public Value value(int index) {
        Node member = at(index);
        return member.isString() ? new Value(member.text, false) : new Value(member.toString(), true);
    }

    @Override
    public Unscanned unscanned(int index) {
        Unscanned field = NodeScanner.unscanned(at(index));
        return (notation, asAttempt) -> withPath(field.scan(notation, asAttempt), index);
    }

    @Override
    public boolean holdsAttempt(int index) {
        return !at(index).onlyKept && holdsAttempt(at(index));
    }

    private boolean holdsAttempt(Node node) {
        if (!nodes.isCollection(node)) {
            return nodes.isBoard(node);
        }
        return nodes.areRows(node.children)
                || node.children.stream()
                        .anyMatch(child -> !child.name().rulesOutAttempt()
                                && (child.name().namesAttempt() || holdsAttempt(child)));
    }

    /** A string is a text, whatever it spells. */
    @Override
    public boolean isLabel(int index) {
        JsonToken token = at(index).token;
        return token.isNumeric()
                || token.isBoolean()
                || name(index).kind() == FieldName.Kind.ID
                || isAllKept(at(index));
    }

    /** Whether paths keep each value in it. */
    private boolean isAllKept(Node node) {
        return members.stream().anyMatch(member -> member.onlyKept && node.equals(member.original))
                || (node.isObject()
                        && !node.children.isEmpty()
                        && node.children.stream().allMatch(this::isAllKept));
    }

    private Scan withPath(Scan scan, int index) {
        return scan instanceof Scan.Refused && outermost && !at(index).isDocument()
                ? new Scan.Refused(scan.cause() + FieldPaths.adviceOnBoards(at(index)))
                : scan;
    }

    private Node at(int index) {
        return index >= 0 && index < members.size() ? members.get(index) : Node.NULL;
    }
}
