package sudoku.domain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RulesTest {
    @ParameterizedTest
    @CsvSource({"4,2,2", "6,2,3", "9,3,3", "12,3,4", "16,4,4", "25,5,5"})
    void eachUsualSizeHasItsBoxes(int size, int rows, int columns) {
        assertThat(Rules.classic(size).units().get(2 * size).cells()).endsWith(new Cell(rows, columns));
    }

    @Test
    void aLatinSquareHasRowsAndColumnsAndNoBoxes() {
        for (Method method : Method.values()) {
            Verdict verdict = method.judge(Boards.parse("1234 2341 3412 412."), Rules.latinSquare(4));

            assertThat(verdict.status()).isEqualTo(Status.INCOMPLETE);
            assertThat(verdict.unitsValid(Unit.BOX)).isEmpty();
            assertThat(Solutions.of(verdict).count()).isEqualTo(Solutions.Count.UNIQUE);
            assertThat(method.judge(Boards.parse("1..1 1... .... ...."), Rules.latinSquare(4))
                            .brokenUnits())
                    .hasToString("[row 1, column 1]");
        }
    }

    @Test
    void underNoRulesEveryBoardIsValid() {
        for (Method method : Method.values()) {
            assertThat(method.judge(Boards.parse("11 11"), Rules.none(2)).status())
                    .isEqualTo(Status.SOLVED);
        }
        assertThat(Rules.none(2)).isEqualTo(Rules.none(2)).isNotEqualTo(Rules.none(3));
    }

    @Test
    void rulesWithNoBoxesNeedASizeThatABoardCanHave() {
        assertThatIllegalArgumentException().isThrownBy(() -> Rules.none(26));
        assertThatIllegalArgumentException().isThrownBy(() -> Rules.latinSquare(0));
    }

    @Test
    void anotherSizeNeedsAShape() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Rules.classic(8))
                .withMessage("8x8 has no usual box shape");
    }

    @ParameterizedTest
    @CsvSource({"0,3", "3,0", "2,13", "65536,65536"})
    void aBoxHasOneTo25Cells(int rows, int columns) {
        assertThatIllegalArgumentException().isThrownBy(() -> new BoxShape(rows, columns));
    }

    @ParameterizedTest
    @CsvSource({"BITMASK,64", "BITMASK,65", "PRIMES,64", "PRIMES,65"})
    void theLastUnitCountsWhetherItFillsAWordOrStartsOne(Method method, int units) {
        List<List<Cell>> pairs = IntStream.rangeClosed(13, units)
                .mapToObj(n -> List.of(new Cell(1, 1), new Cell(3, n == units ? 3 : 4)))
                .toList();

        Verdict verdict = method.judge(
                Boards.parse("1... .... ..1. ...."), Rules.classic(4).with("pair", pairs));

        assertThat(verdict.conflicts())
                .extracting(conflict -> conflict.unit().index())
                .containsExactly(units - 12);
    }

    @Test
    void regionsAreNumberedByFirstAppearance() {
        List<Unit> units = Rules.jigsaw(List.of("z", "a", "a", "z")).units();

        assertThat(units.subList(4, 6))
                .containsExactly(
                        new Unit(Unit.BOX, 1, List.of(new Cell(1, 1), new Cell(2, 2))),
                        new Unit(Unit.BOX, 2, List.of(new Cell(1, 2), new Cell(2, 1))));
    }

    @Test
    void aJigsawHasAnySizeFrom1To25() {
        assertThat(Rules.jigsaw(List.of("a")).size()).isEqualTo(1);
        assertThat(Rules.jigsaw(IntStream.range(0, 625).mapToObj(i -> i % 25).toList())
                        .size())
                .isEqualTo(25);
        for (int count : new int[] {0, 80, 676}) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> Rules.jigsaw(Collections.nCopies(count, "a")))
                    .withMessageStartingWith(count + " region labels");
        }
    }

    @Test
    void regionsOfUnequalSizeAreRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Rules.jigsaw(List.of("a", "a", "a", "b")))
                .withMessage("region 'a' has 3 cells; each region of a 2x2 board has 2");
    }

    @Test
    void aUnitKeepsItsCellsOnceAndInReadingOrder() {
        Unit unit = new Unit("cage", 1, List.of(new Cell(2, 1), new Cell(1, 2), new Cell(1, 1), new Cell(2, 1)));

        assertThat(unit.cells()).containsExactly(new Cell(1, 1), new Cell(1, 2), new Cell(2, 1));
    }

    @Test
    void addedUnitsAreNumberedAndOfANewKind() {
        Rules rules = Rules.classic(4).withDiagonals();

        assertThat(rules.units()).map(Unit::toString).endsWith("box 4", "diagonal 1", "diagonal 2");
        assertThatIllegalArgumentException()
                .isThrownBy(rules::withDiagonals)
                .withMessage("the rules have units of the kind 'diagonal' already");
    }

    @Test
    void anAddedUnitMustFitTheBoard() {
        List<Cell> outside = List.of(new Cell(5, 1));
        List<Cell> tooLarge =
                IntStream.range(0, 5).mapToObj(at -> Cell.at(at, 4)).toList();

        assertThatIllegalArgumentException().isThrownBy(() -> Rules.classic(4).with("cage", List.of(outside)));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Rules.classic(4).with("cage", List.of(tooLarge)))
                .withMessage("cage 1 has more cells than there are values");
    }
}
