package sudoku.adapters.format.internal.write;

import java.util.ArrayList;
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
            Place place = Place.of(origin);
            List<String> faults =
                    Faults.faults(checked, place.symbols(checked.verdict().board()));
            List<String> shown = new ArrayList<>(faults.subList(0, Math.min(faults.size(), FAULTS_IN_A_LINE)));
            if (faults.size() > FAULTS_IN_A_LINE) {
                shown.add("and " + (faults.size() - FAULTS_IN_A_LINE) + " more");
            }
            shown.addAll(VariantWords.caveats(place, checked));
            line(Faults.where(origin, report.line()) + VariantWords.title(place)
                    + Faults.of(checked.verdict().status()) + ": " + String.join("; ", shown));
        } else if (report instanceof Checked checked
                && (selected || !checked.unchecked().isEmpty())) {
            Place place = Place.of(origin);
            List<String> shown = new ArrayList<>(List.of(conclusion(checked)));
            shown.addAll(VariantWords.unchecked(checked.unchecked()));
            line(Faults.where(origin, report.line()) + VariantWords.title(place) + String.join("; ", shown));
        }
    }

    private void draw(Place place, Checked report, long skippedLines) {
        List<String> symbols = place.symbols(report.verdict().board());
        VariantWords.caption(place, report).forEach(this::line);
        new Picture(report, List.of(), symbols, colour).lines().forEach(out::line);
        out.line("");
        Faults.faults(report, symbols).forEach(this::line);
        report.search()
                .filter(search -> report.meetsRequirement())
                .ifPresent(search -> line(Faults.of(report, search, symbols)));
        VariantWords.caveats(place, report).forEach(this::line);
        String skipped = skippedLines == 0 ? "" : " (" + Wording.count(skippedLines, "line") + " skipped)";
        line(Faults.where(place, report.line()) + conclusion(report) + skipped);
    }

    private static String conclusion(Checked report) {
        String status = switch (report.verdict().status()) {
            case SOLVED -> "solved";
            case INCOMPLETE -> "valid but incomplete";
            case INVALID -> "invalid";
        };
        return status + (report.passed() ? ", passed" : ", failed");
    }

    private void line(String text) {
        out.line(Wording.printable(text));
    }
}
