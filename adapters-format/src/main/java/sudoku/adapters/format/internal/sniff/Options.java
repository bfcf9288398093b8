package sudoku.adapters.format.internal.sniff;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.internal.cells.Alphabet;
import sudoku.adapters.format.internal.cells.Notation;
import sudoku.adapters.format.internal.text.Wording;
import sudoku.application.Criteria;
import sudoku.application.Requirement;
import sudoku.domain.BoxShape;
import sudoku.domain.Method;
import sudoku.domain.Rules;

/**
 * The options that the command line and HTTP share, parsed in one place so that the two cannot disagree. Immutable.
 * Whatever makes or uses them throws {@link IllegalArgumentException} for a bad value, or two that disagree.
 */
public final class Options {
    public static final String NO_PUZZLE =
            "every attempt needs a puzzle; give one with --puzzle, or name its field with --puzzle-field";

    private final Map<String, String> values;
    private final @Nullable Requirement requirement;
    private final Method method;
    private final boolean diagonal;
    private final @Nullable Rules ownRules;
    private final @Nullable BoxShape box;
    final @Nullable Alphabet symbols;
    final @Nullable String field;
    final @Nullable String puzzleField;

    /** The size that an option sets, or 0 if the input decides. */
    final int size;

    final String sizeSetBy;
    final boolean grading;

    /** Whether the puzzles come in another input. */
    final boolean puzzlesApart;

    public Options(Map<String, String> values, boolean grading) {
        this(values, grading, 0);
    }

    /** @param puzzleSize the size of the puzzles that come apart, or 0 if there are none */
    private Options(Map<String, String> values, boolean grading, int puzzleSize) {
        this.values = Map.copyOf(values);
        this.grading = grading;
        this.puzzlesApart = puzzleSize > 0;
        String require = values.get("require");
        requirement = require == null ? null : OptionValues.choice("require", require, Requirement.values());
        method = OptionValues.choice("method", values.getOrDefault("method", "bitmask"), Method.values());
        diagonal = OptionValues.flag(values, "diagonal");
        field = values.get("field");
        puzzleField = values.get("puzzle-field");

        box = values.containsKey("box") ? OptionValues.box(values.get("box")) : null;
        symbols = values.containsKey("symbols") ? Alphabet.of(values.get("symbols")) : null;
        Rules jigsaw = values.containsKey("regions") ? Rules.jigsaw(OptionValues.labels(values.get("regions"))) : null;
        ownRules = jigsaw != null || box == null ? jigsaw : Rules.boxes(box);

        int otherwise = symbols != null ? symbols.size() : grading ? puzzleSize : 0;
        size = jigsaw != null ? jigsaw.size() : box != null ? box.size() : otherwise;
        sizeSetBy = jigsaw != null ? "--regions" : box != null ? "--box" : symbols != null ? "--symbols" : "";
        requireSize(box == null ? size : box.size(), "--box");
        requireSize(symbols == null ? size : symbols.size(), "--symbols");
        if (ownRules == null && size != 0 && BoxShape.usualFor(size).isEmpty()) {
            throw new IllegalArgumentException(
                    size + " symbols make a " + Wording.square(size) + " board, which needs --box");
        }
    }

    public boolean isGrading() {
        return grading;
    }

    /** Whether a single board may take seconds. */
    public boolean searches() {
        return grading || (requirement != null && requirement.searches());
    }

    public Criteria criteria(int boardSize) {
        if (ownRules == null && BoxShape.usualFor(boardSize).isEmpty()) {
            throw new IllegalArgumentException(Wording.square(boardSize) + " needs --box");
        }
        Rules rules = ownRules != null ? ownRules : Rules.classic(boardSize);
        return new Criteria(diagonal ? rules.withDiagonals() : rules, method, requirement);
    }

    /** In lower case, or "" if the content decides. */
    public String format() {
        return values.getOrDefault("format", "").toLowerCase(Locale.ROOT);
    }

    public OptionalInt size() {
        return size == 0 ? OptionalInt.empty() : OptionalInt.of(size);
    }

    /** The fields to copy into each report, as they were typed. */
    public List<String> keep() {
        return Stream.of(values.getOrDefault("keep", "").split(",", -1))
                .map(String::strip)
                .filter(name -> !name.isEmpty())
                .distinct()
                .toList();
    }

    /** Those, and last the one to group by. */
    List<String> keptFields() {
        return grading ? Stream.concat(keep().stream(), by().stream()).toList() : List.of();
    }

    /** The field whose values get totals of their own. */
    public Optional<String> by() {
        return Optional.ofNullable(values.get("by"));
    }

    /** Throws unless the options fit boards that have no fields, and so no puzzle of their own. */
    void requireNoFields(String boards) {
        requireNoFieldNamed(boards);
        if (grading && !puzzlesApart) {
            throw new IllegalArgumentException(NO_PUZZLE);
        }
    }

    /** Throws unless the options fit boards that a format has read already. */
    public void requireNoFieldsOrSymbols(String boards) {
        requireNoFieldNamed(boards);
        if (symbols != null) {
            throw new IllegalArgumentException("the boards are " + boards + ", which have no symbols for --symbols");
        }
    }

    private void requireNoFieldNamed(String boards) {
        if (field != null || puzzleField != null || !keptFields().isEmpty()) {
            throw new IllegalArgumentException("the boards are " + boards + ", which have no field to name");
        }
    }

    /** The options for a separate input of puzzles, in which {@code puzzle-field} names the field to read. */
    public Options forPuzzles() {
        Map<String, String> changed = without("field", "puzzle-field", "format", "keep", "by");
        if (puzzleField != null) {
            changed.put("field", puzzleField);
        }
        return new Options(changed, false);
    }

    /** The options for the answers to such puzzles. */
    public Options forAnswers(int puzzleSize) {
        return new Options(without("puzzle-field"), grading, puzzleSize);
    }

    /** For a look at text before its own notation is known. */
    public Notation likeliestNotation() {
        return new Notation(symbols != null ? symbols : Alphabet.numbers(size == 0 ? 9 : size), sizeSetBy, false);
    }

    int bandRows(int boardSize) {
        return box != null
                ? box.rows()
                : BoxShape.usualFor(boardSize).map(BoxShape::rows).orElse(boardSize);
    }

    private Map<String, String> without(String... names) {
        Map<String, String> rest = new HashMap<>(values);
        rest.keySet().removeAll(Set.of(names));
        return rest;
    }

    private void requireSize(int wanted, String option) {
        if (wanted != size) {
            throw new IllegalArgumentException("%s is for a %s board, but %s for a %s one"
                    .formatted(sizeSetBy, Wording.square(size), option, Wording.square(wanted)));
        }
    }
}
