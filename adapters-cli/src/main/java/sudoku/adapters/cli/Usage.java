package sudoku.adapters.cli;

import java.util.Collection;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import sudoku.adapters.format.InputFormat;
import sudoku.adapters.format.run.Run;

/** The options and help of {@code check} and {@code grade}, built by hand because annotations slow every start. */
final class Usage {
    private Usage() {}

    static CommandSpec ofRoot() {
        CommandSpec root = CommandSpec.create().name("sudoku");
        root.version("sudoku " + Usage.class.getPackage().getImplementationVersion());
        root.addOption(OptionSpec.builder("-V", "--version")
                .versionHelp(true)
                .description("Show the version.")
                .build());
        root.usageMessage()
                .description("Checks Sudoku boards, and says which rows, columns and boxes are wrong, and where.")
                .footerHeading("%nExamples:%n")
                .footer("  sudoku check board.txt", "  sudoku grade replies.jsonl", "  sudoku check --help");
        return root;
    }

    static CommandSpec ofCheck(CommandSpec check, Collection<InputFormat> formats) {
        check.name("check");
        check.addOption(choice("--output", "FORMAT", "text", "json", "csv", "arrays"));
        check.addOption(flag("--summary", "Show only the totals."));
        check.addOption(option(
                        "--require",
                        "WHAT",
                        "What a board must be to pass: valid (no conflict; the default), solved (the default for a"
                                + " board with a puzzle), solvable or unique.")
                .completionCandidates(List.of("valid", "solved", "solvable", "unique"))
                .build());
        addReading(check, "board", formats);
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

    static CommandSpec ofGrade(CommandSpec grade, Collection<InputFormat> formats) {
        grade.name("grade");
        grade.addOption(choice("--output", "FORMAT", "text", "json", "csv"));
        grade.addOption(flag("--summary", "Show only the totals."));
        add(grade, "--keep", "NAME,...", "Fields to copy into each JSON or CSV report, such as an id.");
        add(grade, "--by", "NAME", "A field whose values get totals of their own, such as a level.");
        addReading(grade, "attempt", formats);
        grade.usageMessage()
                .description("Score a model's replies or a player's progress, and name the wrong cells.")
                .footerHeading("%nExamples:%n")
                .footer(
                        "  sudoku grade replies.jsonl",
                        "  sudoku grade --by level replies.jsonl",
                        "  sudoku grade --field text --puzzle-field question --keep id --output csv results.json",
                        "  sudoku grade --puzzle puzzle.txt my-board.txt",
                        "",
                        "Exit status: 0 all correct; 1 an attempt is not; 2 an error or an ungraded record.");
        return grade;
    }

    /** What both commands read, and by which rules. */
    private static void addReading(CommandSpec command, String board, Collection<InputFormat> formats) {
        command.addPositional(PositionalParamSpec.builder()
                .paramLabel("FILE|-|BOARD")
                .arity("0..*")
                .type(List.class)
                .auxiliaryTypes(String.class)
                .description("A file in any layout, - for standard input (the default), or a board itself.")
                .build());
        command.addOption(choice("--method", "METHOD", "bitmask", "primes"));
        add(
                command,
                "--puzzle",
                "FILE|BOARD",
                "The puzzle that the " + board + "s answer: one for all, or one for each.");
        add(
                command,
                "--field",
                "NAME",
                "The field of a record that is the " + board + ": a name, or a position from 1.");
        add(command, "--puzzle-field", "NAME", "The field that is its puzzle.");
        List<String> names = Run.formatNames(formats);
        // Bash completion keeps an option's values under its label, so this one must differ from that of --output.
        command.addOption(
                option("--format", "KIND", "Read the input as this, or refuse it: " + String.join(", ", names) + ".")
                        .completionCandidates(names)
                        .build());
        add(command, "--box", "RxC", "Rows and columns of a box, such as 3x2.");
        add(command, "--symbols", "CHARS", "The symbols in order, such as 0123456789ABCDEF.");
        command.addOption(flag("--diagonal", "Both long diagonals are units too."));
        add(command, "--regions", "FILE|CHARS", "Jigsaw: a label for each cell. The regions replace the boxes.");
    }

    private static void add(CommandSpec command, String name, String label, String description) {
        command.addOption(option(name, label, description).build());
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
