package sudoku.adapters.cli;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import sudoku.adapters.format.Option;

/** The parameters and help of {@code check} and {@code grade}, built by hand because annotations slow every start. */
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

    static void ofCheck(CommandSpec check, List<Option> options) {
        addParameters(check.name("check"), options);
        check.usageMessage()
                .description("Check boards, and say what is wrong with them and where.")
                .footerHeading("%nExamples:%n")
                .footer(
                        "  sudoku check board.txt",
                        "  sudoku check 1234341221434321",
                        "  sudoku check --puzzle puzzles.txt answers.txt",
                        "  sudoku check --require unique --summary puzzles.txt",
                        "  sudoku check --require unique 'https://f-puzzles.com/?load=N4Ig...'",
                        "  sudoku check --require unique --only passed --keep id,puzzle --output csv puzzles.csv",
                        "  sudoku check --output json - < boards.txt",
                        "",
                        "Exit status: 0 all passed; 1 a board failed; 2 an error, an unreadable board or no board.");
    }

    static void ofGrade(CommandSpec grade, List<Option> options) {
        addParameters(grade.name("grade"), options);
        grade.usageMessage()
                .description("Score a model's replies or a player's progress, and name the wrong cells.")
                .footerHeading("%nExamples:%n")
                .footer(
                        "  sudoku grade replies.jsonl",
                        "  sudoku grade --by level replies.jsonl",
                        "  sudoku grade --field text --puzzle-field question --keep id --output csv results.json",
                        "  sudoku grade --puzzle puzzles.csv --join id --field messages.-1.content chats.jsonl",
                        "  sudoku grade --puzzle puzzle.txt my-board.txt",
                        "",
                        "Exit status: 0 all correct; 1 an attempt is not; 2 an error or an ungraded record.");
    }

    /** The text of each option that was given, with the text of a regions file in place of its name. */
    static Map<String, String> givenOptions(CommandSpec command) throws IOException {
        Map<String, String> given = new HashMap<>();
        for (OptionSpec option : command.commandLine().getParseResult().matchedOptions()) {
            Object value = option.getValue();
            given.put(option.longestName().substring(2), String.valueOf(value));
        }
        String regions = given.get("regions");
        if (regions != null) {
            given.put("regions", Operand.textOfRegions(regions));
        }
        return given;
    }

    private static void addParameters(CommandSpec command, List<Option> options) {
        command.addPositional(PositionalParamSpec.builder()
                .paramLabel("FILE|-|BOARD")
                .arity("0..*")
                .type(List.class)
                .auxiliaryTypes(String.class)
                .description(
                        "A file in any layout, - for standard input (the default), a board itself, or a puzzle's link.")
                .build());
        for (Option option : options) {
            OptionSpec.Builder spec = OptionSpec.builder("--" + option.name()).description(option.description());
            if (!option.label().isEmpty()) {
                spec.paramLabel(option.label()).type(String.class);
            }
            if (!option.choices().isEmpty()) {
                spec.completionCandidates(option.choices());
            }
            command.addOption(spec.build());
        }
    }
}
