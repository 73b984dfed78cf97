import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Random;

/** Takes the place of the module's generator: the faces that a test asked for, then seeded ones. */
final class FixedDice extends Random {
  final Queue<Integer> faces = new ArrayDeque<>();
  /** If set, every six-sided die succeeds and each lot falls on the last, or each fails and falls on the first. */
  Boolean isLucky;

  @Override
  public int nextInt(int sides) {
    if (isLucky != null) {
      return isLucky == (sides == 6) ? 0 : sides - 1;
    }
    if (faces.isEmpty()) {
      return super.nextInt(sides);
    }
    int face = faces.remove();
    if (face < 1 || face > sides) {
      throw new IllegalArgumentException("a die of " + sides + " sides cannot show " + face);
    }
    return face - 1;
  }
}
