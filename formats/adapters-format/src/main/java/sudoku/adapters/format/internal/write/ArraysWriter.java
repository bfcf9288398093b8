package sudoku.adapters.format.internal.write;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Consumer;
import sudoku.adapters.format.Origin;
import sudoku.adapters.format.internal.input.Place;
import sudoku.application.Checked;
import sudoku.application.LabelledReport;
import sudoku.application.Unreadable;
import sudoku.domain.Unit;

/** Three Python lists for each board, with an empty line between boards, and no totals. */
final class ArraysWriter implements CheckWriter {
    private final TextOut out;
    private final Consumer<String> errors;
    private boolean started;

    ArraysWriter(TextOut out, Consumer<String> errors) {
        this.out = out;
        this.errors = errors;
    }

    @Override
    public void write(List<LabelledReport<Origin>> reports) {
        for (LabelledReport<Origin> each : reports) {
            if (each.report() instanceof Checked checked) {
                writeLists(checked);
                if (!checked.passed() || !checked.unchecked().isEmpty()) {
                    sayWhatListsCannot(Place.of(each.label()), checked);
                }
            } else if (each.report() instanceof Unreadable unreadable) {
                errors.accept(each.label().source() + ":" + unreadable.line() + ": unreadable: " + unreadable.error());
            }
        }
        out.flush();
    }

    private void sayWhatListsCannot(Place place, Checked report) {
        List<String> remarks = new ArrayList<>(Faults.beyondRowsColumnsAndBoxes(
                report, place.symbols(report.verdict().board())));
        remarks.addAll(VariantWords.unchecked(report.unchecked()));
        remarks.forEach(remark -> errors.accept(Faults.where(place, report.line()) + remark));
    }

    private void writeLists(Checked report) {
        if (started) {
            out.line("");
        }
        started = true;
        writeList("rows_valid", report.verdict().unitsValid(Unit.ROW));
        writeList("columns_valid", report.verdict().unitsValid(Unit.COLUMN));
        writeList("squares_valid", report.verdict().unitsValid(Unit.BOX));
    }

    private void writeList(String name, List<Boolean> valid) {
        StringJoiner list = new StringJoiner(", ", name + " = [", "]");
        valid.forEach(unit -> list.add(unit ? "True" : "False"));
        out.line(list.toString());
    }
}
