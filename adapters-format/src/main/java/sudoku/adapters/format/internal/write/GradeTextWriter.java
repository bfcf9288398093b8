package sudoku.adapters.format.internal.write;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import sudoku.adapters.format.internal.dialect.Fields.Value;
import sudoku.adapters.format.internal.input.Finding;
import sudoku.adapters.format.internal.text.Wording;
import sudoku.application.GradeAnswers;
import sudoku.application.GradeSummary;
import sudoku.application.Graded;
import sudoku.domain.Cell;
import sudoku.domain.Grade;
import sudoku.domain.Marking;

/** Text for people: a picture of a single attempt, or for several the ungraded ones and a Markdown table. */
public final class GradeTextWriter implements GradeWriter {
    private static final List<String> HEADER = List.of(
            "", "answers", "correct", "wrong", "unfinished", "no answer", "ungraded", "correct %", "right cells %");

    private final TextOut out;
    private final boolean colour;
    private final boolean totalsOnly;
    private final Map<Value, GradeSummary> bySource = new LinkedHashMap<>();

    /** Draws the last attempt, if that turns out to be the only one. */
    private Runnable picture = () -> {};

    public GradeTextWriter(TextOut out, boolean colour, boolean totalsOnly) {
        this.out = out;
        this.colour = colour;
        this.totalsOnly = totalsOnly;
    }

    @Override
    public GradeAnswers.Sink<Finding> sinkFor(String source, List<String> symbols, String note) {
        Stream.of(note, symbols.size() > 9 ? Faults.ofAlphabet(symbols) : "")
                .filter(text -> !text.isEmpty())
                .forEach(text -> line(source + ": " + text));
        return reports -> {
            GradeSummary batch = GradeSummary.EMPTY;
            for (Graded<Finding> report : reports) {
                batch = batch.plus(report);
                boolean ungraded = report.marking().grade() == Grade.UNGRADED;
                if (ungraded && !totalsOnly) {
                    conclude(source, report);
                }
                picture = ungraded ? () -> {} : () -> draw(source, symbols, report);
            }
            bySource.merge(new Value(source, false), batch, GradeSummary::plus);
            out.flush();
        };
    }

    @Override
    public void finish(Map<Value, GradeSummary> groups, GradeSummary all) {
        if (all.answers() == 1 && !totalsOnly) {
            picture.run();
        } else if (all.answers() > 0) {
            List<List<String>> table = new ArrayList<>(List.of(HEADER));
            (groups.isEmpty() && bySource.size() > 1 ? bySource : groups)
                    .forEach((name, summary) -> table.add(row(name.plain(), summary)));
            table.add(row("all", all));
            write(table);
        }
        out.flush();
    }

    private void draw(String source, List<String> symbols, Graded<Finding> report) {
        Marking marking = report.marking();
        List<Cell> wrong = marking.wrongCells().orElse(List.of());
        report.checked().ifPresent(checked -> {
            new Picture(checked, wrong, symbols, colour).lines().forEach(out::line);
            out.line("");
            Faults.conflictsAndChanges(checked, symbols).forEach(this::line);
            if (!wrong.isEmpty()) {
                line(Wording.count(wrong.size(), "wrong cell") + ": " + Faults.places(wrong));
            }
            marking.rightCells()
                    .ifPresent(
                            right -> line(right + " of " + Wording.count(marking.openCells(), "open cell") + " right"));
        });
        conclude(source, report);
    }

    private void conclude(String source, Graded<Finding> report) {
        line(source + ":" + report.label().line() + ": "
                + Faults.of(report.marking().grade()).replace('_', ' ')
                + report.marking().error().map(error -> ": " + error).orElse(""));
    }

    private static List<String> row(String name, GradeSummary summary) {
        List<String> row = new ArrayList<>(List.of(Wording.printable(name).replace("|", "\\|")));
        GradeWriter.named(summary).values().stream().limit(6).forEach(count -> row.add(count.toString()));
        row.add(share(summary.correct(), summary.answers()));
        row.add(share(summary.rightCells(), summary.openCells()));
        return row;
    }

    private static String share(long part, long whole) {
        return whole == 0 ? "-" : String.format(Locale.ROOT, "%.1f", 100.0 * part / whole);
    }

    private void write(List<List<String>> table) {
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

    private void line(String text) {
        out.line(Wording.printable(text));
    }
}
