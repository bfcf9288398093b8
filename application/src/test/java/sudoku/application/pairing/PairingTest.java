package sudoku.application.pairing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import sudoku.application.RefusedException;
import sudoku.application.Submission;
import sudoku.application.Unreadable;
import sudoku.application.signs.RuleHints;
import sudoku.application.signs.Sign;
import sudoku.domain.Board;

class PairingTest {
    private static final Board FIRST = Board.parse("1...............");
    private static final Board SECOND = Board.parse("2...............");

    @Test
    void onePuzzleServesAllAnswersWhateverTheirIds() {
        Pairing<String> pairing = Pairing.inOrder(supply(new Puzzle<>(Submission.of(FIRST), "7", "rules")));
        pairing.answersWereLost();

        assertThat(Stream.of("1", "2").map(pairing::puzzleFor).map(Puzzle::details))
                .containsExactly("rules", "rules");
        assertThat(pairing.needsOrder()).isFalse();
        assertThat(pairing.leftOver()).isEmpty();
    }

    @Test
    void severalAreTakenInOrderAndADamagedOneKeepsItsPlace() {
        Pairing<String> pairing =
                Pairing.inOrder(supply(puzzle(1, null, FIRST), damaged(2, null), puzzle(3, "7", SECOND)));

        assertThat(pairing.needsOrder()).isTrue();
        assertThat(found(pairing, "9", null, null, null))
                .containsExactly(
                        FIRST,
                        "its puzzle on line 2: cut short",
                        SECOND,
                        "no puzzle is left for this board: there are only 3");
        assertThat(pairing.leftOver()).isEmpty();
        assertThat(pairing.unanswered()).isZero();
    }

    @Test
    void aPuzzleThatIsLeftOverIsAnError() {
        Pairing<String> pairing = Pairing.inOrder(supply(puzzle(1, null, FIRST), damaged(4, null), damaged(5, null)));

        pairing.puzzleFor(null);
        assertThat(pairing.leftOver())
                .hasValue(new Unreadable(4, "more puzzles than the 1 board; the first one left over is on line 4"));
        pairing.puzzleFor(null);
        assertThat(pairing.leftOver().orElseThrow().error()).startsWith("more puzzles than the 2 boards;");
    }

    @Test
    void idsThatDifferEndThePairingByOrder() {
        Pairing<String> pairing =
                Pairing.inOrder(supply(puzzle(1, "a", FIRST), puzzle(2, "b", SECOND), puzzle(3, "c", FIRST)));

        assertThat(found(pairing, "a")).containsExactly(FIRST);
        assertThatThrownBy(() -> pairing.puzzleFor("c"))
                .isInstanceOf(RefusedException.class)
                .hasMessage("its id is 'c', but the puzzle in its place, on line 2, has the id 'b'");
        assertThat(found(pairing, "c")).containsExactly("its puzzle cannot be told, as boards before it are lost");
        assertThat(pairing.leftOver()).isEmpty();
    }

    @Test
    void noPuzzleOrOnlyADamagedOneIsRefused() {
        assertThatThrownBy(() -> Pairing.inOrder(supply())).hasMessage("no board found");
        assertThatThrownBy(() -> Pairing.byId(supply())).hasMessage("no board found");
        assertThatThrownBy(() -> Pairing.inOrder(supply(damaged(1, null)))).hasMessage("cut short");
    }

    @Test
    void idsFindTheirPuzzlesInAnyOrderAndAnyNumberOfTimes() {
        Pairing<String> pairing = Pairing.byId(
                supply(puzzle(1, "a", FIRST), puzzle(2, "é", SECOND), damaged(3, "c"), puzzle(4, "d", FIRST)));
        pairing.answersWereLost();

        assertThat(found(pairing, "é", "a", "é", "c", "x", null))
                .containsExactly(
                        SECOND,
                        FIRST,
                        SECOND,
                        "its puzzle on line 3: cut short",
                        "no puzzle has its id, 'x'",
                        "it has no id to find its puzzle by");
        assertThat(pairing.needsOrder()).isFalse();
        assertThat(pairing.unanswered()).isEqualTo(1);
        assertThat(pairing.leftOver()).isEmpty();
    }

    @Test
    void aPuzzleWithNoIdCostsTheOthersNothingAndIsNamedWhereItMayBeMissed() {
        Pairing<String> damaged = Pairing.byId(supply(damaged(1, null), puzzle(2, "a", FIRST), puzzle(3, null, FIRST)));
        Pairing<String> nameless = Pairing.byId(supply(puzzle(3, null, FIRST)));

        assertThat(found(damaged, "a", "b"))
                .containsExactly(FIRST, "no puzzle has its id, 'b'; the puzzle on line 1 is unreadable: cut short");
        assertThat(damaged.unanswered()).isEqualTo(2);
        assertThat(found(nameless, "b")).containsExactly("no puzzle has its id, 'b'; the puzzle on line 3 has no id");
    }

    @Test
    void anIdThatTwoPuzzlesHaveIsRefused() {
        assertThatThrownBy(() -> Pairing.byId(supply(puzzle(2, "7", FIRST), puzzle(5, "7", FIRST))))
                .hasMessage("the puzzles on lines 2 and 5 have the same id, '7'");
    }

    @Test
    void aPuzzleIsFoundByItsIdWithAllThatCameWithIt() {
        Board givens = Board.parse(".2.4.4.221434321");
        Board solution = Board.parse("1234341221434321");
        for (RuleHints hints : List.of(
                new RuleHints(List.of(), true, solution, null, false),
                new RuleHints(List.of(), false, null, null, true),
                new RuleHints(List.of(), false, Board.parse("4321214334121234"), null, false),
                new RuleHints(List.of(), false, Board.parse("1"), null, false),
                new RuleHints(List.of(new Sign("line", "a line")), false, solution, null, false))) {
            for (String details : Arrays.asList(null, "rules")) {
                Puzzle<String> puzzle = new Puzzle<>(new Submission(3, givens, null, hints), "7", details);

                assertThat(Pairing.byId(supply(puzzle)).puzzleFor("7")).isEqualTo(puzzle);
            }
        }
    }

    @Test
    void puzzlesWithDetailsCountForMoreOfTheMemory() {
        Puzzle<String> variant = new Puzzle<>(Submission.of(FIRST), "7", "rules");

        assertThatThrownBy(() -> new PuzzleIndex<>(supply(variant), 100, 100_000))
                .hasMessageContaining("fill the memory");
    }

    @Test
    void everyOneOfManyIdsFindsItsOwnPuzzle() {
        Pairing<String> pairing = new PuzzleIndex<>(numbered(5000), 5000, Long.MAX_VALUE);

        assertThat(IntStream.rangeClosed(1, 5000))
                .allMatch(id -> pairing.puzzleFor("id" + id).entry().equals(new Submission(id, FIRST, null)));
        assertThat(pairing.unanswered()).isZero();
    }

    @Test
    void anEndlessInputIsRefusedAtEitherLimit() {
        assertThatThrownBy(() -> new PuzzleIndex<>(numbered(Integer.MAX_VALUE), 100, Long.MAX_VALUE))
                .hasMessageStartingWith("more than 100 puzzles");
        assertThatThrownBy(() -> new PuzzleIndex<>(numbered(Integer.MAX_VALUE), 100, 3 * 65))
                .hasMessageStartingWith("the puzzles to join by id fill the memory at line 4;");
    }

    /** For each id its puzzle's givens, or why there are none. */
    private static List<Object> found(Pairing<String> pairing, String... ids) {
        return Stream.of(ids)
                .map(id -> pairing.puzzleFor(id).entry())
                .<Object>map(
                        entry -> entry instanceof Submission givens ? givens.board() : ((Unreadable) entry).error())
                .toList();
    }

    private static Puzzle<String> puzzle(long line, String id, Board givens) {
        return new Puzzle<>(new Submission(line, givens, null), id, null);
    }

    private static Puzzle<String> damaged(long line, String id) {
        return new Puzzle<>(new Unreadable(line, "cut short"), id, null);
    }

    private static Supplier<Puzzle<String>> numbered(int count) {
        AtomicInteger last = new AtomicInteger();
        return () -> last.get() == count ? null : puzzle(last.incrementAndGet(), "id" + last.get(), FIRST);
    }

    @SafeVarargs
    @SuppressWarnings("varargs")
    private static Supplier<Puzzle<String>> supply(Puzzle<String>... puzzles) {
        return new ArrayDeque<>(List.of(puzzles))::poll;
    }
}
