package sudoku.application;

import java.util.AbstractList;
import java.util.List;
import sudoku.domain.MalformedBoardException;

/**
 * Checks a whole input through the two methods that every {@link CheckSudoku} has, so that a host's decorator of those
 * holds for all of it. Thread-safe.
 */
record InputChecker(CheckSudoku checker, int threads) {
    <L> Summary checkAll(Parts<BoardCase<L>> input, LabelledSink<L> sink) {
        Summary summary = Summary.EMPTY;
        for (CaseSource<BoardCase<L>> part = input.next(); part != null; part = input.next()) {
            summary =
                    summary.plus(part instanceof UniformCases<L> alike ? asStream(alike, sink) : oneByOne(part, sink));
        }
        RefusedException.requireBoards(summary.boards());
        return summary;
    }

    /** In a stream, a board of the wrong size must not cost the others their reports. */
    Report report(Entry entry, Criteria criteria) {
        try {
            return entry instanceof Submission submission ? checker.check(submission, criteria) : (Unreadable) entry;
        } catch (MalformedBoardException misfit) {
            return new Unreadable(entry.line(), String.valueOf(misfit.getMessage()));
        }
    }

    private <L> Summary asStream(UniformCases<L> part, LabelledSink<L> sink) {
        return checker.check(
                part.boards(), part.criteria(), reports -> sink.accept(new Labelling<>(part.label(), reports)));
    }

    private <L> Summary oneByOne(CaseSource<BoardCase<L>> part, LabelledSink<L> sink) {
        Summary summary = Summary.EMPTY;
        try (var batches = new Pipeline<>(part::next, this::reports, threads)) {
            for (List<LabelledReport<L>> reports = batches.next(); reports != null; reports = batches.next()) {
                sink.accept(reports);
                summary = summary.plus(
                        Summary.of(reports.stream().map(LabelledReport::report).toList()));
            }
        }
        return summary;
    }

    private <L> List<LabelledReport<L>> reports(CaseSource.Batch<BoardCase<L>> batch) {
        return batch.read().stream()
                .map(each -> new LabelledReport<>(each.label(), report(each.entry(), each.criteria())))
                .toList();
    }

    /** Labels a report when it is asked for, so that a sink which only counts pays nothing. */
    private static final class Labelling<L> extends AbstractList<LabelledReport<L>> {
        private final L label;
        private final List<Report> reports;

        Labelling(L label, List<Report> reports) {
            this.label = label;
            this.reports = reports;
        }

        @Override
        public LabelledReport<L> get(int index) {
            return new LabelledReport<>(label, reports.get(index));
        }

        @Override
        public int size() {
            return reports.size();
        }
    }
}
