package sudoku.application;

import java.util.List;

/**
 * Grades many attempts through the method for one that every {@link GradeAnswers} has, so that a host's decorator of
 * it holds for all of them. Thread-safe.
 */
record InputGrader(GradeAnswers grader, int threads) {
    <L> GradeSummary gradeAll(Parts<AttemptCase<L>> input, GradeAnswers.Sink<L> sink) {
        GradeSummary summary = GradeSummary.EMPTY;
        for (CaseSource<AttemptCase<L>> part = input.next(); part != null; part = input.next()) {
            summary = summary.plus(drain(new Pipeline<>(part::next, this::gradeCases, threads), sink));
        }
        RefusedException.requireBoards(summary.answers());
        return summary;
    }

    <L> GradeSummary gradeStream(GradeAnswers.Source<L> source, Criteria criteria, GradeAnswers.Sink<L> sink) {
        return drain(new Pipeline<>(source::next, batch -> gradeBatch(batch, criteria), threads), sink);
    }

    private <L> List<Graded<L>> gradeCases(CaseSource.Batch<AttemptCase<L>> batch) {
        return batch.read().stream()
                .map(each -> grader.grade(each.attempt(), each.criteria()))
                .toList();
    }

    private <L> List<Graded<L>> gradeBatch(GradeAnswers.Batch<L> batch, Criteria criteria) {
        return batch.read().stream()
                .map(attempt -> grader.grade(attempt, criteria))
                .toList();
    }

    private static <L> GradeSummary drain(Pipeline<?, List<Graded<L>>> batches, GradeAnswers.Sink<L> sink) {
        GradeSummary summary = GradeSummary.EMPTY;
        try (batches) {
            for (List<Graded<L>> reports = batches.next(); reports != null; reports = batches.next()) {
                for (Graded<L> report : reports) {
                    summary = summary.plus(report);
                }
                sink.accept(reports);
            }
        }
        return summary;
    }
}
