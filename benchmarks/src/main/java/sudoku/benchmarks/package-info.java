/** The Java side of {@code benchmarks/run}: JMH, seeded data, and the bare server that HTTP is compared with. */
@NullMarked
package sudoku.benchmarks;

import org.jspecify.annotations.NullMarked;
