package sudoku.application;

/** A {@link Sink} for the reports on a {@link BoardSource}. */
@FunctionalInterface
public interface ReportSink extends Sink<Report> {}
