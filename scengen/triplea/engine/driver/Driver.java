import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/**
 * Plays TripleA for jvm.py: one request a line on standard input, one line of JSON back.
 *
 * <p>A request is URL-encoded words, separated by tabs. The engine's own game loop runs on the main
 * thread, and requests are served from inside it, wherever {@link Table} has paused the game.
 */
public final class Driver {
  /** Unwinds the game loop, which has no other way out, to begin the next game. */
  static final class NextGame extends RuntimeException {
    final transient Table table;

    NextGame(Table table) {
      this.table = table;
    }
  }

  private static final BufferedReader REQUESTS =
      new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
  private static final PrintStream REPLIES = System.out;
  private static final ByteArrayOutputStream COMPLAINTS = new ByteArrayOutputStream();

  public static void main(String[] arguments) throws Exception {
    Forgetful.install();
    System.setOut(new PrintStream(OutputStream.nullOutputStream()));
    System.setErr(new PrintStream(COMPLAINTS, true, StandardCharsets.UTF_8));
    Engine.prepare(Table.WINDOW);
    Table table = null;
    while (true) {
      try {
        if (table == null) {
          serve(null);
        } else {
          table.play();
        }
      } catch (NextGame next) {
        table = next.table;
      } catch (Throwable crash) {
        fail(crash);
        table = null;
      }
    }
  }

  /** Answers requests until one of them sends the game on. That one is answered at the next pause. */
  static void serve(Table table) {
    while (true) {
      List<String> words = nextRequest();
      String verb = words.get(0);
      List<String> rest = words.subList(1, words.size());
      try {
        switch (verb) {
          case "parse" -> reply(Readings.summary(Engine.parse(Path.of(rest.get(0)))));
          case "start" -> throw new NextGame(Table.start(Path.of(rest.get(0)), rest.get(1)));
          case "reload" -> throw new NextGame(running(table).reloaded(rest.get(0)));
          case "advance" -> {
            running(table).aimAt(rest.get(0), rest.get(1), Integer.parseInt(rest.get(2)));
            return;
          }
          case "order" -> reply(new Orders(running(table)).give(rest));
          case "read" -> reply(new Readings(running(table)).read(rest));
          case "arrange" -> {
            new Arrangements(running(table)).make(rest);
            reply(null);
          }
          default -> throw new IllegalArgumentException("unknown request: " + verb);
        }
      } catch (NextGame next) {
        throw next;
      } catch (Exception problem) {
        fail(problem);
      }
    }
  }

  static void reply(Object value) {
    send("value", value);
  }

  private static Table running(Table table) {
    if (table == null) {
      throw new IllegalStateException("no game is running");
    }
    return table;
  }

  private static void fail(Throwable problem) {
    StringWriter trace = new StringWriter();
    problem.printStackTrace(new PrintWriter(trace));
    send("error", trace.toString());
  }

  private static void send(String kind, Object value) {
    String stderr;
    synchronized (COMPLAINTS) {
      stderr = COMPLAINTS.toString(StandardCharsets.UTF_8);
      COMPLAINTS.reset();
    }
    Map<String, Object> message = Json.object(kind, value, "stderr", stderr);
    REPLIES.println(Json.write(message));
    REPLIES.flush();
  }

  private static List<String> nextRequest() {
    String line;
    try {
      line = REQUESTS.readLine();
    } catch (IOException closed) {
      line = null;
    }
    if (line == null) {
      Runtime.getRuntime().halt(0); // the engine leaves threads running
    }
    return Arrays.stream(line.split("\t", -1)).map(w -> URLDecoder.decode(w, StandardCharsets.UTF_8)).toList();
  }
}
