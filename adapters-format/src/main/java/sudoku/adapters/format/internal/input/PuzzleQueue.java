package sudoku.adapters.format.internal.input;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.internal.cells.Scan;
import sudoku.adapters.format.internal.text.Wording;
import sudoku.application.Unreadable;

/**
 * Puzzles that come apart from their answers: one for all boards, or one for each in order, across any number of
 * inputs. For one thread at a time.
 */
public final class PuzzleQueue {
    private final Input input;
    private final int size;
    private final Deque<Finding> waiting = new ArrayDeque<>();
    private final @Nullable Scan only;
    private @Nullable Section section;
    private long used;
    private boolean outOfStep;

    /** Reads as far as the second puzzle. Throws if there is no puzzle, or the only one is unreadable. */
    public PuzzleQueue(Input input) throws IOException {
        this.input = input;
        section = input.next();
        size = section == null ? 0 : section.symbols().size();
        if (!has(1)) {
            throw new IOException(Input.NO_BOARD);
        }
        only = has(2) ? null : puzzleOf(waiting.remove());
        if (only != null && !(only instanceof Scan.Cells)) {
            throw new IOException(only.cause());
        }
    }

    public int size() {
        return size;
    }

    /** For an input of answers that is lost, whole or in part. If each board has its own puzzle, later ones get none. */
    public void loseStep() {
        outOfStep = true;
    }

    /** Once all boards have been read: the error, at the first puzzle left over, if there are more puzzles. */
    public Optional<Unreadable> leftOver() {
        if (only != null || outOfStep || !has(1)) {
            return Optional.empty();
        }
        long line = waiting.element().line();
        return Optional.of(new Unreadable(
                line,
                "more puzzles than the " + Wording.count(used, "board") + "; the first one left over is on line "
                        + line));
    }

    Section.Batch attachTo(Section.Batch answers) {
        Scan shared = only;
        if (shared != null) {
            return findings -> answers.readInto(answer -> findings.accept(answer.with(shared)));
        }
        // The next batch's puzzles start where this one's end, so its answers must be counted now.
        List<Finding> pairs = new ArrayList<>();
        answers.readInto(answer -> pairs.add(withNext(answer)));
        return Section.Batch.of(pairs);
    }

    private Finding withNext(Finding answer) {
        if (outOfStep) {
            return answer.board() instanceof Scan.Refused
                    ? answer
                    : answer.failing("its puzzle cannot be told, as boards before it are lost");
        }
        if (!has(1)) {
            return answer.failing("no puzzle is left for this board: there are only " + used);
        }
        used++;
        Finding next = waiting.remove();
        Scan puzzle = puzzleOf(next);
        return puzzle instanceof Scan.Cells
                ? answer.with(puzzle)
                : answer.failing("its puzzle on line " + next.line() + ": " + puzzle.cause());
    }

    /** From a table of puzzles and solutions, it is the puzzles that are wanted. */
    private static Scan puzzleOf(Finding finding) {
        return Objects.requireNonNullElse(finding.puzzle(), finding.board());
    }

    private boolean has(int count) {
        while (waiting.size() < count && section != null) {
            Section.Batch batch = section.next();
            if (batch != null) {
                batch.readInto(waiting::add);
                continue;
            }
            try {
                section = input.next();
            } catch (IOException | IllegalArgumentException broken) {
                section = null;
                waiting.add(Finding.unreadable(1, String.valueOf(broken.getMessage())));
            }
        }
        return waiting.size() >= count;
    }
}
