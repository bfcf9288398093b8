package sudoku.adapters.format.internal.write;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.Origin;
import sudoku.adapters.format.internal.input.Place;
import sudoku.adapters.format.internal.input.Value;
import sudoku.adapters.format.internal.options.Reporting;
import sudoku.adapters.format.internal.words.Wording;
import sudoku.application.GradeSummary;
import sudoku.application.Graded;
import sudoku.domain.Cell;
import sudoku.domain.Grade;
import sudoku.domain.Marking;

/** Text for people: a picture of a single attempt, or for several the ungraded ones and a Markdown table. */
public final class GradeTextWriter implements GradeWriter {
    private static final List<String> HEADER = List.of(
            "", "answers", "correct", "wrong", "unfinished", "no answer", "ungraded", "correct %", "right cells %");

    /** Every row is as wide as the widest. */
    private static final int LONGEST_NAME = 200;

    private final TextOut out;
    private final boolean colour;
    private final Reporting reporting;
    private final Map<Value, GradeSummary> bySource = new LinkedHashMap<>();

    /** It is drawn if it turns out to be the only one. */
    private @Nullable Graded<Origin> last;

    private String lastSigns = "";

    public GradeTextWriter(TextOut out, Reporting reporting, boolean colour) {
        this.out = out;
        this.reporting = reporting;
        this.colour = colour;
    }

    @Override
    public void write(List<Graded<Origin>> reports) {
        for (Graded<Origin> report : reports) {
            bySource.merge(
                    new Value(report.label().source(), false), GradeSummary.EMPTY.plus(report), GradeSummary::plus);
            boolean listed = reporting.only() != null || report.marking().grade() == Grade.UNGRADED;
            if (listed && reporting.shows(report.passed())) {
                conclude(report);
            }
            if (!report.judgedByStoredSolution()) {
                VariantWords.unchecked(report.unchecked()).forEach(signs -> sayOnce(report.label(), signs));
            }
            last = listed ? null : report;
        }
        out.flush();
    }

    @Override
    public void finish(Map<Value, GradeSummary> groups, GradeSummary all, boolean withTotals) {
        if (all.answers() == 1 && !withTotals && reporting.only() == null) {
            if (last != null) {
                draw(last);
            }
        } else if (all.answers() > 0) {
            List<List<String>> table = new ArrayList<>(List.of(HEADER));
            (groups.isEmpty() && bySource.size() > 1 ? bySource : groups)
                    .forEach((name, summary) -> table.add(row(name.plain(), summary)));
            table.add(row("all", all));
            writeTable(table);
        }
        out.flush();
    }

    /** The table of totals has no place for it, and many attempts may share one puzzle. */
    private void sayOnce(Origin origin, String signs) {
        if (!signs.equals(lastSigns)) {
            line(Faults.where(origin, origin.line()) + signs);
        }
        lastSigns = signs;
    }

    private void draw(Graded<Origin> report) {
        Marking marking = report.marking();
        List<Cell> wrong = marking.wrongCells().orElse(List.of());
        report.checked().ifPresent(checked -> {
            List<String> symbols =
                    Place.of(report.label()).symbols(checked.verdict().board());
            VariantWords.caption(Place.of(report.label()), checked).forEach(this::line);
            new Picture(checked, wrong, symbols, colour).lines().forEach(out::line);
            out.line("");
            Faults.brokenRules(checked, symbols).forEach(this::line);
            if (!wrong.isEmpty()) {
                line(Wording.count(wrong.size(), "wrong cell") + ": " + Faults.places(wrong));
            }
            if (marking.rightCells().isPresent()) {
                line(marking.rightCells().getAsInt() + " of " + Wording.count(marking.openCells(), "open cell")
                        + " right");
            } else if (marking.grade() == Grade.WRONG) {
                line("the search for wrong cells gave up at its limit" + Faults.RAISE_LIMIT);
            }
        });
        conclude(report);
    }

    private void conclude(Graded<Origin> report) {
        Origin origin = report.label();
        line((report.marking().error().isPresent()
                        ? origin.source() + ":" + origin.line() + ": "
                        : Faults.where(origin, origin.line()))
                + Faults.of(report.marking().grade()).replace('_', ' ')
                + Faults.errorOf(report.marking()).map(error -> ": " + error).orElse(""));
    }

    private static List<String> row(String name, GradeSummary summary) {
        List<String> row = new ArrayList<>(
                List.of(Wording.printable(Wording.shortened(name, LONGEST_NAME)).replace("|", "\\|")));
        GradeWriter.named(summary).values().stream().limit(6).forEach(count -> row.add(count.toString()));
        row.add(share(summary.correct(), summary.answers()));
        row.add(share(summary.rightCells(), summary.openCells()));
        return row;
    }

    private static String share(long part, long whole) {
        return whole == 0 ? "-" : String.format(Locale.ROOT, "%.1f", 100.0 * part / whole);
    }

    private void writeTable(List<List<String>> table) {
        StringBuilder format = new StringBuilder("|");
        StringBuilder rule = new StringBuilder("|");
        for (int column = 0; column < HEADER.size(); column++) {
            int width = 0;
            for (List<String> row : table) {
                width = Math.max(width, row.get(column).length());
            }
            format.append(column == 0 ? " %-" : " %").append(width).append("s |");
            rule.append("-".repeat(width + 1)).append(column == 0 ? "-|" : ":|");
        }
        for (int row = 0; row < table.size(); row++) {
            out.line(String.format(format.toString(), table.get(row).toArray()) + (row == 0 ? "\n" + rule : ""));
        }
    }

    /** Writes a line about the grading as a whole. */
    public void remark(String text) {
        line(text);
        out.flush();
    }

    private void line(String text) {
        out.line(Wording.printable(text));
    }
}
