import VASSAL.build.GameModule;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;

/** Takes the place of the module's generator: the faces that a test asked for, then seeded ones. */
final class FixedDice extends Random {
  final Queue<Integer> faces = new ArrayDeque<>();
  /** If set, every six-sided die succeeds or every one fails, and a lot falls as it then would in TripleA. */
  Boolean isLucky;

  /** Faces for one role at one strength, so that the order in which an engine rolls a volley does not matter. */
  final Map<String, Queue<Integer>> reserved = new HashMap<>();

  void reserve(String use, List<String> shown) {
    reserved.put(use, new ArrayDeque<>(shown.stream().map(Integer::valueOf).toList()));
  }

  @Override
  public int nextInt(int sides) {
    if (!reserved.isEmpty()) {
      GameModule module = GameModule.getGameModule();
      String use = module.getProperty("Role") + " " + module.getProperty("Strength");
      Integer face = reserved.getOrDefault(use, new ArrayDeque<>()).poll();
      if (face == null) {
        Complaints.add(new IllegalStateException("no die is left for " + use));
      }
      return face == null ? 0 : face - 1;
    }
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
