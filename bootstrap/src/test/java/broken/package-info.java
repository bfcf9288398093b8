/** A hexagon that breaks every architecture rule on purpose. Its classes are read, and never run. */
package broken;
