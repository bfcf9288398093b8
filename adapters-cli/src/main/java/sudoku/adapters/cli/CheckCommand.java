package sudoku.adapters.cli;

import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import sudoku.adapters.format.read.BoardReader;
import sudoku.adapters.format.read.CheckOptions;
import sudoku.adapters.format.read.InputException;
import sudoku.adapters.format.read.Puzzles;
import sudoku.adapters.format.write.Output;
import sudoku.adapters.format.write.ReportWriter;
import sudoku.application.CheckSudoku;
import sudoku.application.ReportSink;
import sudoku.application.Summary;

/** One run of {@code sudoku check}. An input that cannot be read is reported, and the others are still checked. */
final class CheckCommand implements Callable<Integer> {
    private final CheckSudoku checkSudoku;
    private final Terminal terminal;
    private final CommandSpec spec = CheckUsage.describe(CommandSpec.wrapWithoutInspection(this));

    private Summary summary = Summary.EMPTY;
    private long skippedLines;
    private boolean troubled;

    CheckCommand(CheckSudoku checkSudoku, Terminal terminal) {
        this.checkSudoku = checkSudoku;
        this.terminal = terminal;
    }

    CommandSpec spec() {
        return spec;
    }

    @Override
    public Integer call() throws IOException {
        Map<String, String> given = givenOptions();
        CheckOptions options = CheckOptions.parse(given);
        List<String> named = spec.positionalParameters().get(0).getValue();
        if (named == null && terminal.inIsTerminal()) {
            terminal.usage(spec);
            return Cli.ERROR;
        }
        List<Operand> operands = (named == null ? List.of("-") : named)
                .stream().map(text -> Operand.of(text, options, terminal)).toList();
        ReportWriter writer = writer(given);

        String puzzle = given.get("puzzle");
        if (puzzle == null) {
            checkAll(operands, options, null, writer);
        } else {
            checkAnswers(operands, options, Operand.of(puzzle, options, terminal), writer);
        }
        if (troubled || summary.unreadable() > 0) {
            return Cli.ERROR;
        }
        return summary.failed() > 0 ? Cli.FAILED : Cli.PASSED;
    }

    private void checkAnswers(List<Operand> answers, CheckOptions options, Operand puzzle, ReportWriter writer)
            throws IOException {
        if (puzzle.isStandardInput() && answers.stream().anyMatch(Operand::isStandardInput)) {
            throw new InputException("standard input cannot hold both the puzzles and the answers");
        }
        String where = "--puzzle " + puzzle.name();
        try (InputStream in = puzzle.open()) {
            Puzzles puzzles = new Puzzles(in, options);
            checkAll(answers, options, puzzles, writer);
            puzzles.leftOver().ifPresent(surplus -> trouble(where, surplus.error()));
        } catch (InputException e) {
            trouble(where, e.getMessage());
        }
    }

    private void checkAll(
            List<Operand> operands, CheckOptions options, @Nullable Puzzles puzzles, ReportWriter writer) {
        try (ProgressBar progress = ProgressBar.on(terminal, operands)) {
            for (Operand operand : operands) {
                try (InputStream in = progress.watch(operand.open())) {
                    BoardReader boards = BoardReader.open(in, options, puzzles);
                    ReportSink sink = progress.watch(writer.sinkFor(operand.name(), boards.symbols()));
                    summary = summary.plus(boards.requireAny(checkSudoku.check(boards, boards.criteria(), sink)));
                    skippedLines += boards.skippedLines();
                } catch (InputException | IOException e) {
                    trouble(operand.name(), e.getMessage());
                    if (puzzles != null) {
                        puzzles.loseStep();
                    }
                }
            }
        }
        writer.finish(summary, skippedLines);
    }

    private void trouble(String where, @Nullable String cause) {
        troubled = true;
        terminal.error(where + ": " + cause);
    }

    /** By the names that HTTP uses too, with the text of a regions file in place of its name. */
    private Map<String, String> givenOptions() throws IOException {
        Map<String, String> given = new HashMap<>();
        for (OptionSpec option : spec.commandLine().getParseResult().matchedOptions()) {
            Object value = option.getValue();
            given.put(option.longestName().substring(2), String.valueOf(value));
        }
        String regions = given.get("regions");
        if (regions != null) {
            given.put("regions", Operand.textOfRegions(regions));
        }
        return given;
    }

    private ReportWriter writer(Map<String, String> given) {
        Output output = CheckOptions.choice("output", given.getOrDefault("output", "text"), Output.values());
        return CheckOptions.flag(given, "summary")
                ? output.totals(terminal.out())
                : output.reports(terminal.out(), terminal.colour(), terminal::error);
    }
}
