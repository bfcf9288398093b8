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
        return withPath(nodes.scan(at(index)), index);
    }

    @Override
    public boolean isBoard(int index) {
        return !at(index).onlyKept && nodes.isBoard(at(index));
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
    public boolean mayBeAttempt(int index) {
        return !at(index).onlyKept && mayBeAttempt(at(index));
    }

    private boolean mayBeAttempt(Node node) {
        FieldName name = node.key == null ? FieldName.NONE : node.key;
        return name.mayNameAttempt(() -> nodes.isCollection(node)
                ? nodes.areRows(node.children) || node.children.stream().anyMatch(this::mayBeAttempt)
                : nodes.isBoard(node));
    }

    @Override
    public @Nullable String uncheckedRule(int index, boolean diagonalsChecked) {
        return at(index).uncheckedRule(diagonalsChecked, true);
    }

    private Scan withPath(Scan scan, int index) {
        return scan instanceof Scan.Refused && outermost
                ? new Scan.Refused(scan.cause() + FieldPaths.adviceOnBoards(at(index)))
                : scan;
    }

    private Node at(int index) {
        return index >= 0 && index < members.size() ? members.get(index) : Node.NULL;
    }
}
