import games.strategy.engine.random.IRandomSource;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Loaded dice. Tests count faces from 1; the engine counts them from 0. */
final class Dice implements IRandomSource {
  static final int HIGHEST = 0;
  private static final int MOST_ROLLS = 5000;

  final Deque<Integer> queued = new ArrayDeque<>();
  final List<Object> rolled = new ArrayList<>();
  /** What a die shows once the queue is empty, unless the dice are fair. */
  int otherwise = HIGHEST;
  Random fair;
  private int rollsLeft = MOST_ROLLS;

  void allowMore() {
    rollsLeft = MOST_ROLLS;
  }

  @Override
  public synchronized int getRandom(int sides, String reason) {
    if (queued.isEmpty() && fair != null) {
      return fair.nextInt(sides);
    }
    if (rollsLeft-- == 0) {
      throw new IllegalStateException("every die misses and nobody can retreat: " + reason);
    }
    int face = !queued.isEmpty() ? queued.poll() : otherwise == HIGHEST ? sides : Math.min(otherwise, sides);
    if (face < 1 || face > sides) {
      throw new IllegalStateException("a die of " + sides + " sides cannot show " + face + ": " + reason);
    }
    rolled.add(Json.object("face", face, "sides", sides, "reason", reason));
    return face - 1;
  }

  @Override
  public int[] getRandom(int sides, int count, String reason) {
    return IntStream.range(0, count).map(die -> getRandom(sides, reason)).toArray();
  }
}
