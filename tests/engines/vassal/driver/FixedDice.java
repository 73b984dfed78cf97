import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Random;

/** Takes the place of the module's generator: the faces that a test asked for, then seeded ones. */
final class FixedDice extends Random {
  final Queue<Integer> faces = new ArrayDeque<>();
  /** If set, every six-sided die succeeds or every one fails, and a lot falls as it then would in TripleA. */
  Boolean isLucky;

  @Override
  public int nextInt(int sides) {
    if (isLucky != null) {
      return sides == 6 ? (isLucky ? 0 : 5) : isLucky ? Integer.highestOneBit(sides) - 1 : 0;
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
