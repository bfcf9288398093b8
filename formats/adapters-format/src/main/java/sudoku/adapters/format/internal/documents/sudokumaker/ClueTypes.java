package sudoku.adapters.format.internal.documents.sudokumaker;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import sudoku.adapters.format.internal.documents.Mapping;
import sudoku.adapters.format.internal.documents.Mark;
import sudoku.adapters.format.internal.documents.Regions;
import sudoku.adapters.format.internal.documents.sudokumaker.Entry.Bulb;
import sudoku.adapters.format.internal.documents.sudokumaker.Entry.Item;
import sudoku.domain.Cell;

/** The table from the numbered types that list clues to the keys with the same meaning. */
record ClueTypes(Entry entry, Layout layout, Regions boxes) {
    static final int MAXIMUM = 102;
    static final int MINIMUM = 103;
    static final int WHITE_DOTS = 200;
    static final int BLACK_DOTS = 201;
    static final int XV = 202;

    /**
     * The entry's clues, or empty if no key has its exact meaning.
     *
     * @throws IllegalArgumentException for a place that is off the grid or missing
     */
    Optional<List<Keyed>> clues() {
        LineTypes lines = new LineTypes(entry, layout, boxes);
        return switch (entry.type()) {
            case 100 -> marked("even");
            case 101 -> marked("odd");
            case MAXIMUM -> marked("maximum");
            case MINIMUM -> marked("minimum");
            case WHITE_DOTS -> onEdges("difference", value -> value == 1 ? "" : value.toString());
            case BLACK_DOTS -> onEdges("ratio", value -> value == 2 ? "" : value.toString());
            case XV -> onEdges("xv", sum -> sum == 10 ? "X" : sum == 5 ? "V" : "");
            case 300 -> lines.thermometers();
            case 301 -> cages();
            case 302 -> clones();
            case 303 -> quadruples();
            case 305 -> extraRegion();
            case 400 -> lines.renbans();
            case 401 -> lines.whispers();
            case 402 -> lines.plain("palindrome", 2);
            case 403 -> lines.plain("betweenline", 2);
            case 404 -> lines.regionSums();
            case 406 -> lines.groupedDigits();
            case 407 -> lines.plain("lockout", 2);
            case 408 -> arrows();
            case 409 -> lines.plain("doublearrow", 3);
            case 500 -> littleKillers();
            case 501 -> outside("sandwichsum");
            case 502 -> outside("xsum");
            case 503 -> outside("skyscraper");
            case 504 -> outside("numberedroom");
            case 600 -> indexers("rowindexer");
            case 601 -> indexers("columnindexer");
            default -> Optional.empty();
        };
    }

    private static Optional<List<Keyed>> all(Stream<Keyed> clues) {
        return Optional.of(clues.toList());
    }

    private List<Cell> cells() {
        return layout.cells(entry.fields().cells());
    }

    private Optional<List<Keyed>> marked(String key) {
        return all(cells().stream().map(cell -> Keyed.at(key, cell, null, null)));
    }

    private Optional<List<Keyed>> indexers(String key) {
        return all(cells().stream().map(cell -> Keyed.on(key, List.of(cell), null)));
    }

    private Optional<List<Keyed>> extraRegion() {
        return all(Stream.of(cells())
                .filter(cells -> !cells.isEmpty())
                .map(cells -> Keyed.on("extraregion", cells, null)));
    }

    /** @param inscription what f-puzzles writes on a clue with some value, which is "" for the usual one */
    private Optional<List<Keyed>> onEdges(String key, Function<Integer, String> inscription) {
        List<Keyed> clues = new ArrayList<>();
        for (Item dot : entry.fields().clues()) {
            Integer value = dot.value();
            if (value == null) {
                return Optional.empty();
            }
            String written = inscription.apply(value);
            clues.add(Keyed.on(key, layout.edge(dot.edge()), written.isEmpty() ? null : written));
        }
        return Optional.of(clues);
    }

    private Optional<List<Keyed>> cages() {
        return all(entry.fields().cages().stream()
                .filter(cage -> !cage.cells().isEmpty())
                .map(cage -> Keyed.on(
                        "killercage", layout.cells(cage.cells()), "0".equals(cage.value()) ? null : cage.value())));
    }

    /** All cells of a group are equal, so each is a copy of its first. */
    private Optional<List<Keyed>> clones() {
        List<Keyed> clues = new ArrayList<>();
        for (JsonNode group : entry.fields().groups()) {
            int[] cells = Mapping.as(int[].class, group, entry.place() + ": a group");
            for (int at = 1; at < cells.length; at++) {
                List<Cell> first = List.of(layout.cell(cells[0]));
                List<Cell> copy = List.of(layout.cell(cells[at]));
                clues.add(new Keyed("clone", new Mark(null, first, copy, null, null, null, null)));
            }
        }
        return Optional.of(clues);
    }

    private Optional<List<Keyed>> quadruples() {
        return all(entry.fields().clues().stream()
                .filter(clue -> !clue.digits().isEmpty())
                .map(clue -> new Mark(null, layout.corner(clue.corner()), null, null, null, null, clue.digits()))
                .map(mark -> new Keyed("quadruple", mark)));
    }

    private Optional<List<Keyed>> arrows() {
        return all(entry.fields().bulbsWithArrows().stream()
                .filter(bulb -> !bulb.bulbCells().isEmpty())
                .map(this::arrow));
    }

    /** An arrow's first cell is never summed. Where it is outside the bulb, the bulb's first cell stands in. */
    private Keyed arrow(Bulb bulb) {
        List<Cell> pill =
                layout.cells(bulb.bulbCells().stream().sorted().distinct().toList());
        List<List<Cell>> lines = new ArrayList<>();
        for (List<Integer> arrow : bulb.arrows()) {
            List<Cell> line = new ArrayList<>(layout.cells(arrow));
            if (!line.isEmpty()) {
                line.set(0, pill.contains(line.get(0)) ? line.get(0) : pill.get(0));
                lines.add(line);
            }
        }
        return new Keyed("arrow", new Mark(null, pill, null, lines, null, null, null));
    }

    /** Those with no number are dropped. A sandwich's 0 is a number in every version. */
    private List<Item> numbered(String key) {
        return entry.fields().clues().stream()
                .filter(clue -> key.equals("sandwichsum") ? clue.value() != null : !layout.isBlank(clue.value()))
                .toList();
    }

    /** No key reads a diagonal, as such a clue does at a corner of the frame. */
    private Optional<List<Keyed>> outside(String key) {
        List<Keyed> clues = new ArrayList<>();
        for (Item clue : numbered(key)) {
            Cell place = layout.outerCell(clue.outerCell());
            if (clue.diagonal() != 0 || (layout.isBeyond(place.row()) && layout.isBeyond(place.column()))) {
                return Optional.empty();
            }
            clues.add(Keyed.at(key, place, null, String.valueOf(clue.value())));
        }
        return Optional.of(clues);
    }

    private Optional<List<Keyed>> littleKillers() {
        List<Keyed> clues = new ArrayList<>();
        for (Item clue : numbered("littlekillersum")) {
            if (Math.abs(clue.diagonal()) != 1) {
                return Optional.empty();
            }
            Cell place = layout.outerCell(clue.outerCell());
            String direction = inward(place, clue.diagonal() == 1);
            clues.add(Keyed.at("littlekillersum", place, direction, String.valueOf(clue.value())));
        }
        return Optional.of(clues);
    }

    /** The way along a diagonal that leads into the grid. */
    private String inward(Cell place, boolean isRising) {
        if (isRising) {
            return place.row() == 0 || place.column() > layout.size() ? "DL" : "UR";
        }
        return place.row() == 0 || place.column() == 0 ? "DR" : "UL";
    }
}
