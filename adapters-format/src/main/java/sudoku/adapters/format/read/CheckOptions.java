package sudoku.adapters.format.read;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import sudoku.adapters.format.internal.sniff.OptionValues;
import sudoku.adapters.format.internal.sniff.Options;

/** The options that the command line and HTTP share, for a {@link BoardReader}. Immutable. */
public final class CheckOptions {
    /** The names that {@link #parse} reads. */
    public static final List<String> NAMES =
            List.of("require", "method", "box", "symbols", "diagonal", "regions", "field", "puzzle-field", "format");

    final Options options;

    private CheckOptions(Options options) {
        this.options = options;
    }

    /**
     * Reads the {@link #NAMES} among the values, and ignores the others. {@code regions} is the labels themselves.
     *
     * @throws InputException if a value is bad, or two of them disagree
     */
    public static CheckOptions parse(Map<String, String> values) {
        Map<String, String> known = new HashMap<>(values);
        known.keySet().retainAll(NAMES);
        return new CheckOptions(InputException.translating(() -> new Options(known, false)));
    }

    /**
     * Whether a switch is on: {@code true} or an empty value.
     *
     * @throws InputException if it is neither that nor {@code false}
     */
    public static boolean flag(Map<String, String> values, String name) {
        return InputException.translating(() -> OptionValues.flag(values, name));
    }

    /**
     * The choice of that name, in any letter case.
     *
     * @throws InputException if there is none
     */
    public static <T> T choice(String name, String value, T[] choices) {
        return InputException.translating(() -> OptionValues.choice(name, value, choices));
    }

    /** Whether the requirement takes a search, so that a single board may take seconds. */
    public boolean searches() {
        return options.searches();
    }
}
