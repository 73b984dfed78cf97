import java.nio.file.Path;

/** The benchmark's unit: the engine parses one game, and ends. */
public final class Parse {
  public static void main(String[] arguments) throws Exception {
    Engine.parse(Path.of(arguments[0]));
  }
}
