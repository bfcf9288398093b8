package sudoku.adapters.format.internal.options;

import static sudoku.adapters.format.internal.options.Declared.choice;
import static sudoku.adapters.format.internal.options.Declared.flag;
import static sudoku.adapters.format.internal.options.Declared.text;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import sudoku.adapters.format.InputFormat;
import sudoku.adapters.format.Option.Reach;
import sudoku.application.Requirement;
import sudoku.boardtext.TextOptions;
import sudoku.domain.BoxShape;
import sudoku.domain.Method;
import sudoku.domain.Rules;
import sudoku.domain.SearchLimit;

/** Every option of {@code check} and {@code grade}. The help, the completion and the routes' queries come from here. */
public final class Options {
    static final Declared<String> CHECK_OUTPUT = output(List.of("text", "json", "csv", "arrays"));
    static final Declared<String> GRADE_OUTPUT = output(List.of("text", "json", "csv"));
    static final Declared<Boolean> SUMMARY =
            flag("summary", "Show only the totals.").onlyFor(Reach.BATCHES);
    static final Declared<String> ONLY = choice(
                    "only",
                    "WHICH",
                    "Show only the reports that passed, or those that failed. The totals still count all.",
                    List.of("passed", "failed"))
            .onlyFor(Reach.BATCHES);
    static final Declared<List<String>> KEEP = text(
                    "keep", "NAME,...", "Fields to copy into each JSON or CSV report, such as an id.")
            .as(OptionText::names);
    static final Declared<String> BY = text(
                    "by", "NAME", "A field whose values get totals of their own, such as a level.")
            .onlyFor(Reach.BATCHES);

    static final Declared<Requirement> REQUIRE = choice(
                    "require",
                    "WHAT",
                    "What a board must be to pass: valid (no conflict; the default), solved (the default for a board"
                            + " with a puzzle), solvable, unique or minimal (unique, with no given or clue to spare).",
                    List.of("valid", "solved", "solvable", "unique", "minimal"))
            .as(name -> Requirement.valueOf(name.toUpperCase(Locale.ROOT)));
    static final Declared<Method> METHOD = choice(
                    "method", "METHOD", "One of bitmask, primes; the default is bitmask.", List.of("bitmask", "primes"))
            .as(name -> Method.valueOf(name.toUpperCase(Locale.ROOT)));
    static final Declared<SearchLimit> MAX_STEPS = text(
                    "max-steps",
                    "N",
                    "The steps after which a search gives up; the default is " + SearchLimit.DEFAULT.steps() + ".")
            .as(OptionText::searchLimit)
            .onlyFor(Reach.COMMAND_LINE);
    static final Declared<String> SHEET = text("sheet", "NAME", "Read only this sheet of a workbook.");
    static final Declared<BoxShape> BOX =
            text("box", "RxC", "Rows and columns of a box, such as 3x2.").as(OptionText::box);
    static final Declared<Boolean> DIAGONAL = flag("diagonal", "Both long diagonals are units too.");
    static final Declared<Rules> REGIONS = text(
                    "regions", "FILE|CHARS", "Jigsaw: a label for each cell. The regions replace the boxes.")
            .as(OptionText::jigsaw);

    static final Declared<Boolean> ALLOW_UNCHECKED =
            flag("allow-unchecked", "Go by the known rules alone, though a puzzle shows signs of others.");

    public static final Declared<String> PUZZLE =
            text("puzzle", "FILE|BOARD|LINK", "The puzzle that is answered: one for all, or one for each in order.");
    static final Declared<String> JOIN = text(
                    "join", "NAME", "Pair with --puzzle by this field, such as an id, and not by order.")
            .onlyFor(Reach.COMMAND_LINE);
    static final Declared<String> FIELD = text(
            "field",
            "NAME",
            "The field of a record that is the board or the attempt: a name, a position from 1, or a path such as"
                    + " messages.-1.content.");
    static final Declared<String> PUZZLE_FIELD = text("puzzle-field", "NAME", "The field that is its puzzle.");
    static final Declared<String> SYMBOLS = text("symbols", "CHARS", "The symbols in order, such as 0123456789ABCDEF.");

    private Options() {}

    /** In the order of the help. */
    public static List<Declared<?>> ofCheck(Collection<InputFormat> formats) {
        return withShared(List.of(CHECK_OUTPUT, SUMMARY, ONLY, KEEP, REQUIRE), formats);
    }

    public static List<Declared<?>> ofGrade(Collection<InputFormat> formats) {
        return withShared(List.of(GRADE_OUTPUT, SUMMARY, ONLY, KEEP, BY), formats);
    }

    /** Its choices depend on the formats that are plugged in. */
    public static Declared<String> format(Collection<InputFormat> formats) {
        List<String> names = new ArrayList<>(TextOptions.LAYOUTS);
        formats.forEach(format -> names.add(format.name()));
        // Bash completion keeps an option's values under its label, so this one must differ from that of --output.
        return choice(
                "format",
                "KIND",
                "Read the input as this, or refuse it: " + String.join(", ", names) + ".",
                List.copyOf(names));
    }

    private static List<Declared<?>> withShared(List<Declared<?>> own, Collection<InputFormat> formats) {
        List<Declared<?>> all = new ArrayList<>(own);
        all.addAll(List.of(METHOD, MAX_STEPS, PUZZLE, JOIN, FIELD, PUZZLE_FIELD, format(formats), SHEET));
        all.addAll(List.of(BOX, SYMBOLS, DIAGONAL, REGIONS, ALLOW_UNCHECKED));
        return all;
    }

    private static Declared<String> output(List<String> names) {
        return choice("output", "FORMAT", "One of " + String.join(", ", names) + "; the default is text.", names)
                .onlyFor(Reach.COMMAND_LINE);
    }
}
