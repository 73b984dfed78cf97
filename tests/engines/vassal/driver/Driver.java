import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import javax.swing.SwingUtilities;

/**
 * Serves one VASSAL module to the tests; the engine allows only one in a JVM.
 *
 * <p>A request is a line of URL-encoded words: a verb of {@link Player} and its arguments. The reply is a
 * line of JSON: the result, then all that the engine complained of meanwhile.
 */
public final class Driver {
  public static void main(String[] arguments) throws Exception {
    PrintStream replies = System.out;
    Complaints.listen();
    System.setOut(System.err);
    Player player = new Player();
    BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    for (String line; (line = requests.readLine()) != null; ) {
      List<String> words = Arrays.stream(line.split(" ", -1))
          .map(word -> URLDecoder.decode(word, StandardCharsets.UTF_8)).toList();
      Object[] result = {null};
      SwingUtilities.invokeAndWait(() -> {
        try {
          result[0] = player.perform(words.get(0), words.subList(1, words.size()));
        } catch (Throwable error) {
          Complaints.add(error);
        }
      });
      // The engine puts off some of its work with invokeLater.
      for (int pass = 0; pass < 3; pass++) {
        SwingUtilities.invokeAndWait(() -> {});
      }
      replies.println(json(Arrays.asList(result[0], Complaints.take())));
      replies.flush();
    }
    Runtime.getRuntime().halt(0);
  }

  private static String json(Object value) {
    if (value == null || value instanceof Boolean) {
      return String.valueOf(value);
    }
    if (value instanceof Collection<?> items) {
      return items.stream().map(Driver::json).collect(Collectors.joining(",", "[", "]"));
    }
    StringBuilder text = new StringBuilder("\"");
    for (char c : value.toString().toCharArray()) {
      text.append(c < ' ' || c > '~' || c == '"' || c == '\\' ? String.format("\\u%04x", (int) c) : c);
    }
    return text.append('"').toString();
  }
}
