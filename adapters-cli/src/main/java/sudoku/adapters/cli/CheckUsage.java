package sudoku.adapters.cli;

import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** The options and help of {@code check}. They are built by hand because annotations would slow every start. */
final class CheckUsage {
    private CheckUsage() {}

    static CommandSpec describe(CommandSpec check) {
        check.name("check");
        check.addPositional(PositionalParamSpec.builder()
                .paramLabel("FILE|-|BOARD")
                .arity("0..*")
                .type(List.class)
                .auxiliaryTypes(String.class)
                .description("A file in any layout, - for standard input (the default), or a board itself.")
                .build());
        check.addOption(choice("--output", "FORMAT", "text", "json", "csv", "arrays"));
        check.addOption(flag("--summary", "Show only the totals."));
        check.addOption(option(
                        "--require",
                        "WHAT",
                        "What a board must be to pass: valid (no conflict; the default), solved (the default for a"
                                + " board with a puzzle), solvable or unique.")
                .completionCandidates(List.of("valid", "solved", "solvable", "unique"))
                .build());
        check.addOption(choice("--method", "METHOD", "bitmask", "primes"));
        add(check, "--puzzle", "FILE|BOARD", "The puzzle that the boards answer: one for all, or one for each.");
        add(check, "--field", "NAME", "The field of a record that is the board: a name, or a position from 1.");
        add(check, "--puzzle-field", "NAME", "The field that is its puzzle.");
        add(check, "--box", "RxC", "Rows and columns of a box, such as 3x2.");
        add(check, "--symbols", "CHARS", "The symbols in order, such as 0123456789ABCDEF.");
        check.addOption(flag("--diagonal", "Both long diagonals are units too."));
        add(check, "--regions", "FILE|CHARS", "Jigsaw: a label for each cell. The regions replace the boxes.");
        check.usageMessage()
                .description("Check boards, and say what is wrong with them and where.")
                .footerHeading("%nExamples:%n")
                .footer(
                        "  sudoku check board.txt",
                        "  sudoku check 1234341221434321",
                        "  sudoku check --puzzle puzzles.txt answers.txt",
                        "  sudoku check --require unique --summary puzzles.txt",
                        "  sudoku check --output json - < boards.txt",
                        "",
                        "Exit status: 0 all passed; 1 a board failed; 2 an error, an unreadable board or no board.");
        return check;
    }

    private static void add(CommandSpec check, String name, String label, String description) {
        check.addOption(option(name, label, description).build());
    }

    private static OptionSpec choice(String name, String label, String... values) {
        return option(name, label, "One of " + String.join(", ", values) + "; the default is " + values[0] + ".")
                .completionCandidates(List.of(values))
                .build();
    }

    private static OptionSpec flag(String name, String description) {
        return OptionSpec.builder(name).description(description).build();
    }

    private static OptionSpec.Builder option(String name, String label, String description) {
        return OptionSpec.builder(name).paramLabel(label).type(String.class).description(description);
    }
}
