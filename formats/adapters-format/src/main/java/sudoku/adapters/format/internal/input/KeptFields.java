package sudoku.adapters.format.internal.input;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.internal.options.Reading;
import sudoku.boardtext.Finding;
import sudoku.boardtext.TextOptions;

/**
 * The fields that are wanted of each record of a section: those for its report, and its id for pairing. It tells the
 * text reader their names, and finds their values among those that a finding brings. Immutable.
 */
final class KeptFields {
    /** Where order pairs answers with puzzles, records that both have this field must agree in it. */
    private static final String ID = "id";

    /** On a sheet this stands for the sheet's name, unless a column is called so. */
    private static final String SHEET = "sheet";

    private final List<String> reported;
    private final String id;
    private final @Nullable String sheet;
    private final List<String> required = new ArrayList<>();
    private final List<String> optional = new ArrayList<>();

    KeptFields(Reading reading, boolean paired, @Nullable String sheet) {
        this.reported = reading.kept();
        this.id = reading.join() != null ? reading.join() : ID;
        this.sheet = sheet;
        for (String name : reported) {
            (isSheet(name) ? optional : required).add(name);
        }
        if (paired) {
            (reading.join() == null || isSheet(id) ? optional : required).add(id);
        }
    }

    TextOptions applyTo(TextOptions options) {
        return options.keep(required, optional);
    }

    /** Whether only a record with fields can serve them. */
    boolean needFields() {
        return !required.isEmpty();
    }

    /** Whether a record with just these fields, in lower case, can serve them. */
    boolean areAmong(Set<String> fields) {
        return required.stream().allMatch(name -> fields.contains(name.toLowerCase(Locale.ROOT)));
    }

    /** The values for a finding to bring, given the text of each field, which is empty for one that is missing. */
    List<Finding.Value> valuesBy(UnaryOperator<String> textOf) {
        return Stream.concat(required.stream(), optional.stream())
                .map(textOf)
                .map(text ->
                        text.isEmpty() ? new Finding.Value(Value.NULL.text(), true) : new Finding.Value(text, false))
                .toList();
    }

    List<Value> reported(List<Finding.Value> fields) {
        return reported.isEmpty()
                ? List.of()
                : reported.stream().map(name -> value(name, fields)).toList();
    }

    /** Null if the record has none, or an empty one. */
    @Nullable
    String id(Finding finding) {
        String text = value(id, finding.kept()).plain();
        return text.isEmpty() ? null : text;
    }

    private Value value(String name, List<Finding.Value> fields) {
        int index = required.contains(name) ? required.indexOf(name) : required.size() + optional.indexOf(name);
        Finding.Value found = index < fields.size() ? fields.get(index) : null;
        Value value = found == null ? Value.NULL : new Value(found.text(), found.isJson());
        return sheet != null && isSheet(name) && value.equals(Value.NULL) ? new Value(sheet, false) : value;
    }

    private boolean isSheet(String name) {
        return sheet != null && name.equalsIgnoreCase(SHEET);
    }
}
