package sudoku.boardtext.internal.json;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.boardtext.internal.cells.Scan;
import sudoku.boardtext.internal.dialect.FieldName;
import sudoku.boardtext.internal.dialect.Fields;

/** The members of an object, as a record whose keys are its header. */
final class JsonFields implements Fields {
    private final List<Node> members;
    private final List<FieldName> names;
    private final NodeScanner nodes;

    /** Whether it is a line or a member of the top list, where paths start. */
    private final boolean outermost;

    JsonFields(List<Node> members, NodeScanner nodes, boolean outermost) {
        this.outermost = outermost;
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
        return has(index) ? withPath(nodes.scan(members.get(index)), index) : Scan.MISSING;
    }

    @Override
    public boolean isBoard(int index) {
        return has(index) && !members.get(index).onlyKept && nodes.isBoard(members.get(index));
    }

    @Override
    public Value value(int index) {
        if (!has(index)) {
            return Value.NULL;
        }
        Node member = members.get(index);
        return member.isString() ? new Value(member.text, false) : new Value(member.toString(), true);
    }

    @Override
    public Unscanned unscanned(int index) {
        Unscanned field = NodeScanner.unscanned(has(index) ? members.get(index) : Node.NULL);
        return (notation, asAttempt) -> withPath(field.scan(notation, asAttempt), index);
    }

    @Override
    public boolean mayBeAttempt(int index) {
        return has(index) && !members.get(index).onlyKept && mayBeAttempt(members.get(index));
    }

    private boolean mayBeAttempt(Node node) {
        return (node.key == null ? FieldName.NONE : node.key)
                .mayNameAttempt(() -> nodes.isCollection(node)
                        ? nodes.areRows(node.children) || node.children.stream().anyMatch(this::mayBeAttempt)
                        : nodes.isBoard(node));
    }

    @Override
    public @Nullable String uncheckedRule(int index, boolean diagonalsChecked) {
        return has(index) ? members.get(index).uncheckedRule(diagonalsChecked, true) : null;
    }

    private Scan withPath(Scan scan, int index) {
        return scan instanceof Scan.Refused && outermost
                ? new Scan.Refused(scan.cause() + FieldPaths.adviceOnBoards(members.get(index)))
                : scan;
    }

    private boolean has(int index) {
        return index >= 0 && index < members.size();
    }
}
