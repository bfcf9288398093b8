package sudoku.adapters.format.internal.json;

import java.util.ArrayList;
import java.util.List;
import sudoku.adapters.format.internal.cells.Scan;
import sudoku.adapters.format.internal.dialect.FieldName;
import sudoku.adapters.format.internal.dialect.Fields;

/** The members of an object, as a record whose keys are its header. */
final class JsonFields implements Fields {
    private final List<Node> members;
    private final List<FieldName> names;
    private final Shapes shapes;

    JsonFields(List<Node> members, Shapes shapes) {
        this.members = members;
        this.shapes = shapes;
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
        return has(index) ? shapes.scan(members.get(index)) : Scan.MISSING;
    }

    @Override
    public Scan scanAttempt(int index) {
        return has(index) ? shapes.scanAttempt(members.get(index)) : Scan.MISSING;
    }

    @Override
    public boolean isBoard(int index) {
        return has(index) && shapes.isBoard(members.get(index));
    }

    @Override
    public Value value(int index) {
        if (!has(index)) {
            return Value.NULL;
        }
        Node member = members.get(index);
        return member.isString() ? new Value(member.text, false) : new Value(member.toString(), true);
    }

    private boolean has(int index) {
        return index >= 0 && index < members.size();
    }
}
