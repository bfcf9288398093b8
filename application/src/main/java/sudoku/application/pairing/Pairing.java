package sudoku.application.pairing;

import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import sudoku.application.RefusedException;
import sudoku.application.Unreadable;

/**
 * Tells each answer its puzzle, where the puzzles come in an input of their own. One pairing serves any number of
 * inputs of answers. It is for one thread at a time, but see {@link #needsOrder}.
 *
 * <p>Both factories take the puzzles from a supplier that returns null at their end, and throw
 * {@link RefusedException} if there is none.
 *
 * @param <D> the type of a puzzle's details
 */
public interface Pairing<D> {
    /**
     * One puzzle for all answers, or else one for each in order. Puzzles are taken as they are needed.
     *
     * @throws RefusedException also if the only puzzle is unreadable
     */
    static <D> Pairing<D> inOrder(Supplier<@Nullable Puzzle<D>> puzzles) {
        return new PuzzleQueue<>(puzzles);
    }

    /**
     * An answer's puzzle is the one with the same id, and any number of answers may share it. All puzzles are taken at
     * once and held in memory: two million at most, in two thirds of the heap at most.
     *
     * @throws RefusedException also past those limits, or if two have the same id
     */
    static <D> Pairing<D> byId(Supplier<@Nullable Puzzle<D>> puzzles) {
        return new PuzzleIndex<>(
                puzzles, PuzzleIndex.MOST_PUZZLES, Runtime.getRuntime().maxMemory() / 3 * 2);
    }

    /**
     * The puzzle of the next answer. Its entry is {@link Unreadable} if it is damaged, or if this answer has none.
     *
     * @param id the text that names the answer's record, if there is one
     * @throws RefusedException if the order pairs two records whose ids differ. Later answers then get no puzzle
     */
    Puzzle<D> puzzleFor(@Nullable String id);

    /** Whether every answer must ask in its turn. If not, {@link #puzzleFor} may be called on any threads at once. */
    boolean needsOrder();

    /** For an input of answers that is lost, whole or in part. If order decides, later answers get no puzzle. */
    default void answersWereLost() {}

    /** After the last answer: the error, at the first puzzle left over, if order decides and there are more puzzles. */
    default Optional<Unreadable> leftOver() {
        return Optional.empty();
    }

    /** After the last answer: how many puzzles none has asked for, if ids decide. That is no error. */
    default long unanswered() {
        return 0;
    }
}
