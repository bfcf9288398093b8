package sudoku.adapters.format.internal.write;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.Origin;
import sudoku.adapters.format.internal.input.Place;
import sudoku.adapters.format.internal.words.Wording;
import sudoku.application.Checked;
import sudoku.application.LabelledReport;
import sudoku.application.Report;
import sudoku.application.Summary;
import sudoku.application.Unreadable;

/** Text for people. The first report is held back until it is known whether it is the only one. */
final class TextWriter implements CheckWriter {
    /** A board of one repeated digit has 27 conflicts; its line in a long list names the first few. */
    private static final int FAULTS_IN_A_LINE = 3;

    private final TextOut out;
    private final boolean colour;
    private final boolean selected;
    private @Nullable LabelledReport<Origin> first;
    private boolean several;

    /** @param selected whether the reports are a selection, of which each gets its line though it passed */
    TextWriter(TextOut out, boolean colour, boolean selected) {
        this.out = out;
        this.colour = colour;
        this.selected = selected;
        this.several = selected;
    }

    @Override
    public void write(List<LabelledReport<Origin>> reports) {
        for (LabelledReport<Origin> each : reports) {
            if (first == null && !several) {
                first = each;
            } else {
                listAll();
                list(each.label(), each.report());
            }
        }
        out.flush();
    }

    @Override
    public void note(String note) {
        if (first != null) {
            listAll();
        }
        line(note);
    }

    @Override
    public void finish(Summary summary, long skippedLines) {
        if (several) {
            out.line(TotalsWriter.inWords(summary, skippedLines));
        } else if (first != null && first.report() instanceof Checked checked) {
            draw(Place.of(first.label()), checked, skippedLines);
        } else {
            listAll();
        }
        out.flush();
    }

    private void listAll() {
        several = true;
        if (first != null) {
            list(first.label(), first.report());
            first = null;
        }
    }

    private void list(Origin origin, Report report) {
        if (report instanceof Unreadable unreadable) {
            line(origin.source() + ":" + report.line() + ": unreadable: " + unreadable.error());
        } else if (report instanceof Checked checked && !checked.passed()) {
            List<String> faults = Faults.faults(
                    checked, Place.of(origin).symbols(checked.verdict().board()));
            int more = faults.size() - FAULTS_IN_A_LINE;
            String shown = String.join("; ", more > 0 ? faults.subList(0, FAULTS_IN_A_LINE) : faults);
            line(Faults.where(origin, report.line())
                    + Faults.of(checked.verdict().status()) + ": " + shown
                    + (more > 0 ? "; and " + more + " more" : ""));
        } else if (selected && report instanceof Checked checked) {
            line(conclusion(origin, checked));
        }
    }

    private void draw(Place place, Checked report, long skippedLines) {
        List<String> symbols = place.symbols(report.verdict().board());
        new Picture(report, List.of(), symbols, colour).lines().forEach(out::line);
        out.line("");
        Faults.faults(report, symbols).forEach(this::line);
        report.solutions()
                .filter(solutions -> report.meetsRequirement())
                .ifPresent(solutions -> line(Faults.of(report, solutions)));
        String skipped = skippedLines == 0 ? "" : " (" + Wording.count(skippedLines, "line") + " skipped)";
        line(conclusion(place, report) + skipped);
    }

    private static String conclusion(Origin origin, Checked report) {
        String status =
                switch (report.verdict().status()) {
                    case SOLVED -> "solved";
                    case INCOMPLETE -> "valid but incomplete";
                    case INVALID -> "invalid";
                };
        return Faults.where(origin, report.line()) + status + (report.passed() ? ", passed" : ", failed");
    }

    private void line(String text) {
        out.line(Wording.printable(text));
    }
}
