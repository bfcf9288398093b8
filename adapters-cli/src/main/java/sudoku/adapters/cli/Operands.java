package sudoku.adapters.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import sudoku.adapters.format.Allowance;
import sudoku.adapters.format.request.Inputs;
import sudoku.adapters.format.request.Request;
import sudoku.application.Outcome;
import sudoku.application.Parts;
import sudoku.application.RefusedException;
import sudoku.application.Unreadable;

/** The inputs of one command, opened one after another under a progress bar. For one thread at a time. */
final class Operands<C> implements AutoCloseable {
    /** No operand is named, and standard input is a terminal: the user needs the usage, and no silent wait. */
    static final class NoneGiven extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private final List<Operand> operands;
    private final @Nullable Operand puzzle;
    private final Inputs<C> inputs;
    private final Terminal terminal;
    private final ProgressBar progress;
    private InputStream puzzleStream = InputStream.nullInputStream();
    private InputStream stream = InputStream.nullInputStream();
    private int opened;
    private Outcome outcome = Outcome.PASSED;

    private Operands(List<Operand> operands, @Nullable Operand puzzle, Inputs<C> inputs, Terminal terminal) {
        this.operands = operands;
        this.puzzle = puzzle;
        this.inputs = inputs;
        this.terminal = terminal;
        this.progress = ProgressBar.on(terminal, operands);
    }

    /** Reads the puzzles at once, and throws {@link RefusedException} if it cannot. */
    static <C> Operands<C> of(CommandSpec command, Request<C> request, Terminal terminal) throws IOException {
        List<String> named = command.positionalParameters().get(0).getValue();
        if (named == null && terminal.inIsTerminal()) {
            throw new NoneGiven();
        }
        List<Operand> answers = (named == null ? List.of("-") : named)
                .stream().map(text -> Operand.of(text, request, terminal)).toList();
        Operand puzzle = request.puzzle()
                .map(text -> Operand.of(text, request, terminal))
                .orElse(null);
        if (puzzle != null && puzzle.isStandardInput() && answers.stream().anyMatch(Operand::isStandardInput)) {
            throw new RefusedException("standard input cannot hold both the puzzles and the answers");
        }
        Operands<C> operands = new Operands<>(answers, puzzle, request.inputs(Allowance.UNLIMITED), terminal);
        try {
            if (puzzle != null) {
                operands.puzzleStream = puzzle.open();
                operands.inputs.readPuzzles(operands.puzzleStream);
            }
            return operands;
        } catch (RefusedException refusal) {
            operands.close();
            throw new RefusedException(operands.aboutPuzzles(refusal.getMessage()));
        }
    }

    boolean hasNext() {
        return opened < operands.size();
    }

    /** Throws {@link RefusedException} if it cannot be opened. */
    Parts<C> openNext() throws IOException {
        stream.close();
        Operand operand = operands.get(opened++);
        stream = progress.watch(operand.open());
        return operand.bytes() < 0 ? inputs.openPipe(operand.name(), stream) : inputs.open(operand.name(), stream);
    }

    /** Shows a batch of reports in the progress bar, and hands it on. */
    <R> List<R> counted(List<R> reports) {
        progress.count(reports.size());
        return reports;
    }

    /** Says why the operand that was opened last is lost. */
    void reportLost(RefusedException refusal) {
        outcome = Outcome.TROUBLED;
        terminal.error(operands.get(opened - 1).name() + ": " + refusal.getMessage());
        inputs.inputWasLost();
    }

    long skippedLines() {
        return inputs.skippedLines();
    }

    /** Says which puzzles have no board. The outcome is trouble if an operand was lost, or a puzzle left over. */
    Outcome finish() {
        long unanswered = inputs.unansweredPuzzles();
        if (unanswered > 0) {
            terminal.error(
                    aboutPuzzles(unanswered + (unanswered == 1 ? " puzzle has" : " puzzles have") + " no board"));
        }
        Optional<Unreadable> leftOver = inputs.leftOverPuzzle();
        leftOver.ifPresent(fault -> terminal.error(aboutPuzzles(fault.error())));
        return leftOver.isPresent() ? Outcome.TROUBLED : outcome;
    }

    @Override
    public void close() throws IOException {
        progress.close();
        inputs.close();
        stream.close();
        puzzleStream.close();
    }

    private String aboutPuzzles(@Nullable String message) {
        return "--puzzle " + requireNonNull(puzzle).name() + ": " + message;
    }
}
