import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;

/**
 * Writes all that TripleA has read from each game file: `GameDump IN OUT IN OUT ...`.
 *
 * <p>It walks the engine's own objects by reflection, so it serves every version and cannot overlook a field. Each
 * named thing (territory, player, unit type, rule, attachment) gets a line per field, and is elsewhere given by name.
 */
public final class GameDump {
  // Random ids, caches and machinery; and the order in which attachments were read, which is only kept for editors.
  private static final Set<String> SKIPPED = Set.of(
      "id", "m_id", "m_uid", "uuid", "unitsList", "gameData", "m_data", "data", "attachmentOrderAndValues", "gameHistory", "loader",
      "territoryLookup", "m_territoryLookup", "forceInSwingEventThread");
  // Lists whose order has no meaning in play.
  private static final Set<String> UNORDERED = Set.of("territories", "m_territories", "units", "m_units");

  private final List<String> lines = new ArrayList<>();
  private final List<Object> waiting = new ArrayList<>();
  private final Set<Object> known = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Set<Object> open = Collections.newSetFromMap(new IdentityHashMap<>());

  public static void main(String[] files) throws Exception {
    for (int i = 0; i < files.length; i += 2) {
      ByteArrayOutputStream complaints = new ByteArrayOutputStream();
      System.setErr(new PrintStream(complaints, true, StandardCharsets.UTF_8));
      List<String> lines;
      try {
        lines = new GameDump().dump(parse(Path.of(files[i])));
      } catch (Exception error) {
        error.printStackTrace();
        lines = List.of("REFUSED", complaints.toString(StandardCharsets.UTF_8));
      }
      Files.write(Path.of(files[i + 1]), lines);
    }
    System.exit(0);
  }

  private static Object parse(Path file) throws Exception {
    try {
      Class<?> parser = Class.forName("games.strategy.engine.data.gameparser.GameParser");
      return ((Optional<?>) parser.getMethod("parse", Path.class, boolean.class).invoke(null, file, false)).get();
    } catch (ClassNotFoundException isVersion19) {
      Class<?> parser = Class.forName("games.strategy.engine.data.GameParser");
      try (InputStream stream = Files.newInputStream(file)) {
        return parser.getMethod("parse", InputStream.class, AtomicReference.class, boolean.class)
            .invoke(parser.getConstructor(String.class).newInstance("game"), stream, new AtomicReference<>(), false);
      }
    }
  }

  private List<String> dump(Object data) throws Exception {
    fields(data).forEach(field -> lines.add("game " + field));
    while (!waiting.isEmpty()) {
      Object thing = waiting.remove(waiting.size() - 1);
      String label = label(thing);
      fields(thing).forEach(field -> lines.add(label + " " + field));
    }
    Collections.sort(lines);
    return lines;
  }

  private List<String> fields(Object thing) throws Exception {
    List<String> fields = new ArrayList<>();
    for (Class<?> type = thing.getClass(); isEngines(type); type = type.getSuperclass()) {
      for (Field field : type.getDeclaredFields()) {
        if ((field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) != 0 && !field.getName().endsWith("elegates")
            || field.isSynthetic() || SKIPPED.contains(field.getName())) {
          continue;
        }
        field.setAccessible(true);
        String name = field.getName().replaceFirst("^m_", "");
        fields.add(name + "=" + describe(field.get(thing), UNORDERED.contains(field.getName())));
      }
    }
    return fields;
  }

  private String describe(Object value, boolean unordered) throws Exception {
    List<String> parts = new ArrayList<>();
    if (value instanceof com.google.common.collect.Multimap<?, ?> multimap) {
      value = multimap.asMap();
    }
    if (value instanceof Map<?, ?> map) {
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        parts.add(describe(entry.getKey(), false) + ": " + describe(entry.getValue(), false));
      }
      unordered = true;
    } else if (value instanceof java.util.Collection<?> items && !isEngines(value.getClass())) {
      for (Object item : items) {
        parts.add(describe(item, false));
      }
      unordered |= value instanceof Set;
    } else if (value instanceof Object[] items) {
      return describe(java.util.Arrays.asList(items), false);
    } else if (value == null || value instanceof Enum || !isEngines(value.getClass())) {
      return String.valueOf(value).replaceAll("\\s+", " ");
    } else if (label(value) != null) {
      if (known.add(value)) {
        waiting.add(value);
      }
      return label(value);
    } else if (open.add(value)) {
      parts = fields(value);
      open.remove(value);
      // A relationship is between two players, whichever was named first.
      if (value.getClass().getSimpleName().equals("RelatedPlayers")) {
        parts.replaceAll(part -> part.substring(part.indexOf('=') + 1));
        unordered = true;
      }
      parts.add(0, value.getClass().getSimpleName());
    }
    if (unordered) {
      Collections.sort(parts);
    }
    return "{" + String.join(", ", parts) + "}";
  }

  private static String label(Object thing) throws Exception {
    String kind = thing.getClass().getSimpleName();
    if (isA(thing, "IAttachment")) {
      return kind + "(" + call(thing, "getName") + " of " + call(call(thing, "getAttachedTo"), "getName") + ")";
    }
    return isA(thing, "Named") ? kind + "(" + call(thing, "getName") + ")" : null;
  }

  private static boolean isA(Object thing, String type) throws Exception {
    return Class.forName("games.strategy.engine.data." + type).isInstance(thing);
  }

  private static Object call(Object thing, String getter) throws Exception {
    java.lang.reflect.Method method = thing.getClass().getMethod(getter);
    method.setAccessible(true);
    return method.invoke(thing);
  }

  private static boolean isEngines(Class<?> type) {
    return type != null && (type.getName().startsWith("games.strategy.") || type.getName().startsWith("org.triplea."));
  }
}
