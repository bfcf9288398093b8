package sudoku.adapters.format.internal.documents;

import static java.util.Map.entry;
import static sudoku.adapters.format.internal.words.Wording.quote;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import sudoku.domain.Cell;
import sudoku.domain.Clue;
import sudoku.domain.Rules;
import sudoku.domain.variants.CellClues;
import sudoku.domain.variants.LineClues;
import sudoku.domain.variants.OutsideClues;
import sudoku.domain.variants.SumLines;

/** The keys that hold lists of clues, and the domain's clue that each of them means. Thread-safe. */
public final class ClueKinds {
    /** Turns one mark into a clue, into one for each of its lines, or into none if it states no rule. */
    interface Kind {
        Stream<Clue> cluesOf(StatedClue stated);
    }

    private interface Dot {
        Clue between(Cell one, Cell other, int number);
    }

    private interface Outside {
        Clue at(Rules grid, Cell outside, int number);
    }

    /** The one kind that a cell holds, not the document. */
    public static final String PENCIL_MARKS = "givenPencilMarks";

    private static final Map<String, Kind> LINES = Map.ofEntries(
            entry("thermometer", lines(LineClues::thermometer)),
            entry("slowthermometer", lines(LineClues::slowThermometer)),
            entry("whispers", ClueKinds::whispers),
            entry("palindrome", lines(LineClues::palindrome)),
            entry("renban", lines(LineClues::renban)),
            entry("nabner", lines(LineClues::nabner)),
            entry("betweenline", lines(LineClues::betweenLine)),
            entry("lockout", linesOnGrid(LineClues::lockout)),
            entry("entropicline", linesOnGrid(LineClues::entropicLine)),
            entry("modularline", lines(LineClues::modularLine)),
            entry("doublearrow", lines(SumLines::doubleArrow)),
            entry("regionsumline", linesOnGrid(SumLines::regionSumLine)),
            entry("zipperline", lines(SumLines::zipperLine)));

    private static final Map<String, Kind> OTHERS = Map.ofEntries(
            entry("killercage", unlessEmpty(ClueKinds::killerCage)),
            entry("extraregion", unlessEmpty(stated -> CellClues.extraRegion(stated.cells()))),
            entry("arrow", ClueKinds::arrow),
            entry("difference", dot(1, CellClues::difference)),
            entry("ratio", dot(2, CellClues::ratio)),
            entry("xv", ClueKinds::xv),
            entry("quadruple", one(stated -> CellClues.quadruple(stated.cells(), stated.values()))),
            entry("odd", one(stated -> CellClues.odd(stated.cell()))),
            entry("even", one(stated -> CellClues.even(stated.cell()))),
            entry("maximum", one(stated -> CellClues.maximum(stated.grid(), stated.cell(), stated.alike()))),
            entry("minimum", one(stated -> CellClues.minimum(stated.grid(), stated.cell(), stated.alike()))),
            entry("clone", one(stated -> CellClues.clones(stated.cells(), stated.cloneCells()))),
            entry("columnindexer", eachCell(CellClues::columnIndexer)),
            entry("rowindexer", eachCell(CellClues::rowIndexer)),
            entry("boxindexer", eachCell(CellClues::boxIndexer)),
            entry("littlekillersum", ClueKinds::littleKiller),
            entry("sandwichsum", outside(OutsideClues::sandwich)),
            entry("xsum", outside(OutsideClues::xSum)),
            entry("skyscraper", outside(OutsideClues::skyscraper)),
            entry("numberedroom", outside(OutsideClues::numberedRoom)));

    private static final Map<String, Kind> LISTED = joined(LINES, OTHERS);

    private ClueKinds() {}

    /** Whether a key holds a list of clues. */
    public static boolean isListed(String key) {
        return LISTED.containsKey(key);
    }

    /** Whether its clues are nothing but lines. */
    public static boolean isLine(String key) {
        return LINES.containsKey(key);
    }

    /** The kind of a listed key, or of pencil marks. */
    static Kind of(String key) {
        return LISTED.getOrDefault(key, one(stated -> CellClues.pencilMarks(stated.cell(), stated.values())));
    }

    private static Map<String, Kind> joined(Map<String, Kind> some, Map<String, Kind> more) {
        Map<String, Kind> all = new HashMap<>(some);
        all.putAll(more);
        return Map.copyOf(all);
    }

    private static Kind one(Function<StatedClue, Clue> clue) {
        return stated -> Stream.of(clue.apply(stated));
    }

    /** Editors leave empty groups behind. */
    private static Kind unlessEmpty(Function<StatedClue, Clue> clue) {
        return stated ->
                stated.cells().isEmpty() && stated.value().isEmpty() ? Stream.empty() : Stream.of(clue.apply(stated));
    }

    private static Kind lines(Function<List<Cell>, Clue> clue) {
        return stated -> stated.lines().stream().map(clue);
    }

    private static Kind linesOnGrid(BiFunction<Rules, List<Cell>, Clue> clue) {
        return stated -> stated.lines().stream().map(line -> clue.apply(stated.grid(), line));
    }

    private static Kind eachCell(BiFunction<Rules, Cell, Clue> clue) {
        return stated -> stated.cells().stream().map(cell -> clue.apply(stated.grid(), cell));
    }

    private static Kind dot(int usual, Dot dot) {
        return stated -> {
            List<Cell> pair = stated.pair();
            return stated.numberOr(usual).stream().map(number -> dot.between(pair.get(0), pair.get(1), number));
        };
    }

    private static Kind outside(Outside clue) {
        return stated -> stated.number().stream().map(number -> clue.at(stated.grid(), stated.outside(), number));
    }

    private static Stream<Clue> littleKiller(StatedClue stated) {
        return outside((grid, cell, total) -> OutsideClues.littleKiller(grid, cell, stated.direction(), total))
                .cluesOf(stated);
    }

    /** A total of 0 means that there is none. */
    private static Clue killerCage(StatedClue stated) {
        int total = stated.numberOr(0).orElse(0);
        return total == 0 ? CellClues.killerCage(stated.cells()) : CellClues.killerCage(stated.cells(), total);
    }

    private static Stream<Clue> whispers(StatedClue stated) {
        List<List<Cell>> lines = stated.lines();
        return stated.value().isEmpty()
                ? lines.stream().map(line -> LineClues.whispers(stated.grid(), line))
                : stated.number().stream().flatMap(gap -> lines.stream().map(line -> LineClues.whispers(line, gap)));
    }

    /** Each line starts in the circle, and that cell is not summed. */
    private static Stream<Clue> arrow(StatedClue stated) {
        List<Cell> circle = stated.cells();
        List<List<Cell>> lines = stated.mark().lines() == null ? List.of() : stated.lines();
        if (lines.isEmpty()) {
            stated.signs().accept("with no line");
        }
        if (!lines.stream().allMatch(line -> circle.contains(line.get(0)))) {
            throw new IllegalArgumentException("each of its lines must start with one of its 'cells'");
        }
        return lines.stream()
                .filter(line -> line.size() > 1)
                .map(line -> SumLines.arrow(circle, line.subList(1, line.size())));
    }

    /** With no letter it is no rule, but it still shields its cells from the negative one. */
    private static Stream<Clue> xv(StatedClue stated) {
        List<Cell> pair = stated.pair();
        return switch (stated.value().toUpperCase(Locale.ROOT)) {
            case "X" -> Stream.of(CellClues.x(pair.get(0), pair.get(1)));
            case "V" -> Stream.of(CellClues.v(pair.get(0), pair.get(1)));
            case "" -> Stream.empty();
            default -> {
                stated.signs().accept("with " + quote(stated.value()) + " for its X or V");
                yield Stream.empty();
            }
        };
    }
}
