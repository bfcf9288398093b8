package sudoku.adapters.format.internal.write;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import sudoku.adapters.format.internal.documents.Variant;
import sudoku.adapters.format.internal.input.Place;
import sudoku.adapters.format.internal.words.Wording;
import sudoku.application.Checked;
import sudoku.application.signs.Sign;
import sudoku.boardtext.BoardText;
import sudoku.domain.Board;
import sudoku.domain.Clue;
import sudoku.domain.Rules;
import sudoku.domain.Solutions;
import sudoku.domain.Unit;

/** What text says of a variant puzzle beside its faults. For a classic board, only the signs say anything. */
final class VariantWords {
    private static final int LONGEST_NAME = 80;
    private static final String ONLY_IN_PROSE = "the puzzle may have rules that are only in its prose";

    private static final String STALE = "the stored solution does not fit the puzzle's givens and clues: it may be left"
            + " from an earlier version of the puzzle";

    private VariantWords() {}

    /** What players call each kind of clue in force, by its key. */
    static Map<String, String> kinds(Rules rules) {
        Map<String, Set<String>> names = new LinkedHashMap<>();
        for (Clue clue : rules.clues()) {
            names.computeIfAbsent(clue.rule(), rule -> new LinkedHashSet<>()).add(clue.name());
        }
        Map<String, String> kinds = new LinkedHashMap<>();
        names.forEach((rule, ofRule) -> kinds.put(rule, String.join(" and ", ofRule)));
        return kinds;
    }

    /** The lines above a picture: which puzzle it is, and what was checked. */
    static List<String> caption(Place place, Checked report) {
        Variant variant = place.variant();
        if (variant == null) {
            return List.of();
        }
        List<String> lines = new ArrayList<>();
        if (!variant.title().isEmpty() || !variant.author().isEmpty()) {
            lines.add((variant.title().isEmpty() ? "Untitled" : Wording.shortened(variant.title(), LONGEST_NAME))
                    + (variant.author().isEmpty() ? "" : ", by " + Wording.shortened(variant.author(), LONGEST_NAME)));
        }
        Rules rules = report.verdict().rules();
        Set<String> checked = new LinkedHashSet<>();
        rules.units().stream().map(Unit::kind).forEach(checked::add);
        checked.addAll(kinds(rules).values());
        if (!checked.isEmpty()) {
            lines.add("rules: " + String.join(", ", checked));
        }
        if (!checked.isEmpty() && report.verdict().board().equals(variant.solution())) {
            lines.add("the board is the solution that is stored in the puzzle");
        }
        lines.add("");
        return lines;
    }

    /** What tells one puzzle of a list from the others. */
    static String title(Place place) {
        Variant variant = place.variant();
        return variant == null || variant.title().isEmpty()
                ? ""
                : "'" + Wording.shortened(variant.title(), LONGEST_NAME) + "': ";
    }

    /** What keeps a pass from being the whole truth. */
    static List<String> unchecked(List<Sign> signs) {
        return signs.isEmpty()
                ? List.of()
                : List.of(signs.stream().map(Sign::description).collect(joining(", ", "unchecked: ", "")));
    }

    /** The same, and what may lie behind a fault of the puzzle itself. A player's own mistake needs no such excuse. */
    static List<String> caveats(Place place, Checked report) {
        Variant variant = place.variant();
        if (variant == null) {
            return unchecked(report.unchecked());
        }
        Board board = report.verdict().board();
        Solutions.Count count = report.solutions().map(Solutions::count).orElse(Solutions.Count.UNDECIDED);
        boolean isSetters = board.equals(variant.givens()) || board.equals(variant.solution());
        List<String> caveats = new ArrayList<>(unchecked(report.unchecked()));
        if (board.equals(variant.solution()) && breaksItsPuzzle(report)) {
            caveats.add(STALE);
        }
        boolean isUnsound = count == Solutions.Count.MULTIPLE || (count == Solutions.Count.NONE && isSetters);
        if (isUnsound && report.unchecked().isEmpty() && BoardText.mayStateRule(variant.prose())) {
            caveats.add(ONLY_IN_PROSE);
        }
        return caveats;
    }

    private static boolean breaksItsPuzzle(Checked report) {
        return !report.verdict().violations().isEmpty()
                || !report.changedGivens().orElse(List.of()).isEmpty();
    }
}
