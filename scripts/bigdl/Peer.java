// Runs jobs in the real BigDL: `java Peer jobs.json results.json`. For each job it builds the layer and runs it, saves
// another copy, and loads and runs the files that restride saved. BIGDL stands for the package, which moved in 2.x.
import BIGDL.nn.Module$;
import BIGDL.nn.abstractnn.AbstractModule;
import BIGDL.nn.abstractnn.Activity;
import BIGDL.tensor.Tensor;
import BIGDL.tensor.Tensor$;
import BIGDL.tensor.TensorNumericMath.TensorNumeric;
import BIGDL.utils.Shape;
import BIGDL.utils.Shape$;
import BIGDL.utils.T$;
import BIGDL.utils.Table;
import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.FileReader;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import scala.Option;
import scala.Tuple2;
import scala.Tuple4;
import scala.reflect.ClassTag;
import scala.reflect.ClassTag$;

@SuppressWarnings({"rawtypes", "unchecked"})
public class Peer {
  static final Gson JSON = new Gson();
  static final ClassTag FLOAT = ClassTag$.MODULE$.Float();

  static TensorNumeric numeric(String type) throws Exception {
    String name = "BIGDL.tensor.TensorNumericMath$TensorNumeric$Numeric" + type + "$";
    return (TensorNumeric) Class.forName(name).getField("MODULE$").get(null);
  }

  /** One argument of a Scala constructor. */
  static Object argument(Class<?> type, JsonElement value) throws Exception {
    if (type == Option.class) return Option.apply(JSON.fromJson(value, Boolean.class));
    if (value.isJsonNull()) return null;
    if (type == Shape.class) return Shape$.MODULE$.apply(JSON.fromJson(value, int[].class));
    if (AbstractModule.class.isAssignableFrom(type)) return build(value.getAsJsonObject());
    if (type == Tuple2[].class) {
      return Arrays.stream(JSON.fromJson(value, int[][].class)).map(r -> new Tuple2(r[0], r[1])).toArray(Tuple2[]::new);
    }
    if (type == Tuple4[].class) {
      return Arrays.stream(JSON.fromJson(value, int[][].class))
          .map(r -> new Tuple4(r[0], r[1], r[2], r[3]))
          .toArray(Tuple4[]::new);
    }
    return JSON.fromJson(value, type);
  }

  /** The layer for `{type, args, layers}`. */
  static AbstractModule build(JsonObject spec) throws Exception {
    Constructor<?> constructor = Class.forName("BIGDL." + spec.get("type").getAsString()).getConstructors()[0];
    Iterator<JsonElement> given = spec.getAsJsonArray("args").iterator();
    List<Object> arguments = new ArrayList<>();
    for (Class<?> type : constructor.getParameterTypes()) {
      if (type == ClassTag.class) arguments.add(FLOAT);
      else if (type == TensorNumeric.class) arguments.add(numeric("Float"));
      else arguments.add(argument(type, given.next()));
    }
    AbstractModule layer = (AbstractModule) constructor.newInstance(arguments.toArray());
    for (JsonElement inner : spec.getAsJsonArray("layers")) {
      layer.getClass().getMethod("add", AbstractModule.class).invoke(layer, build(inner.getAsJsonObject()));
    }
    return layer;
  }

  static AbstractModule load(String path) throws Exception {
    return Module$.MODULE$.loadModule(path, null, FLOAT, numeric("Float"));
  }

  static Tensor tensor(JsonElement json) throws Exception {
    JsonObject source = json.getAsJsonObject();
    String dtype = source.get("dtype").getAsString();
    if (dtype.equals("int32")) return tensor(source, int[].class, ClassTag$.MODULE$.Int(), "Int");
    if (dtype.equals("int64")) return tensor(source, long[].class, ClassTag$.MODULE$.Long(), "Long");
    return tensor(source, float[].class, FLOAT, "Float");
  }

  static Tensor tensor(JsonObject source, Class<?> array, ClassTag tag, String type) throws Exception {
    Object data = JSON.fromJson(source.get("data"), array);
    int[] shape = JSON.fromJson(source.get("shape"), int[].class);
    if (shape.length == 0) return Tensor$.MODULE$.scalar(Array.get(data, 0), tag, numeric(type));
    return Tensor$.MODULE$.apply(data, shape, tag, numeric(type));
  }

  static Activity activity(JsonElement json) throws Exception {
    if (!json.isJsonArray()) return tensor(json);
    Table table = T$.MODULE$.apply();
    for (JsonElement entry : json.getAsJsonArray()) table.insert(tensor(entry));
    return table;
  }

  /** The shape and values of a tensor, or of a Table's first entry. */
  static Map<String, Object> describe(Activity activity) {
    Tensor t = activity.isTable() ? (Tensor) activity.toTable().apply(1) : (Tensor) activity;
    if (t.isEmpty()) throw new IllegalStateException("the result is an empty tensor");
    Tensor flat = t.isScalar() ? t : t.contiguous();
    List<Object> data = new ArrayList<>();
    for (int i = 0; i < t.nElement(); i++) data.add(flat.storage().apply(flat.storageOffset() - 1 + i));
    Map<String, Object> result = new LinkedHashMap<>();
    result.put("shape", t.isScalar() ? new int[0] : t.size());
    result.put("data", data);
    return result;
  }

  /** Forward, then backward with a gradient of 1, 2, 3, ... */
  static Object run(AbstractModule layer, JsonElement json) throws Exception {
    Activity input = activity(json);
    Tensor output = (Tensor) layer.forward(input);
    Map<String, Object> result = new LinkedHashMap<>();
    result.put("name", layer.getName());
    result.put("output", describe(output));
    result.put("gradInput", attempt(() -> {
      float[] counting = new float[output.nElement()];
      for (int i = 0; i < counting.length; i++) counting[i] = i + 1;
      Tensor gradOutput = output.isScalar()
          ? Tensor$.MODULE$.scalar(1f, FLOAT, numeric("Float"))
          : Tensor$.MODULE$.apply((Object) counting, output.size(), FLOAT, numeric("Float"));
      return describe(layer.backward(input, gradOutput));
    }));
    return result;
  }

  /** The result of `work`, or its error as a string. */
  static Object attempt(Callable<Object> work) {
    try {
      return work.call();
    } catch (Throwable error) {
      while (error.getCause() != null) error = error.getCause();
      return error.toString();
    }
  }

  public static void main(String[] args) throws Exception {
    List<Object> results = new ArrayList<>();
    for (JsonElement entry : JSON.fromJson(new FileReader(args[0]), JsonArray.class)) {
      JsonObject job = entry.getAsJsonObject();
      JsonObject spec = job.getAsJsonObject("layer");
      Map<String, Object> result = new LinkedHashMap<>();
      result.put("built", attempt(() -> run(build(spec), job.get("input"))));
      result.put("saved", attempt(() -> {
        build(spec).setName("theirs").saveModule(job.get("theirs").getAsString(), null, true);
        return true;
      }));
      List<Object> loaded = new ArrayList<>();
      for (JsonElement path : job.getAsJsonArray("ours")) {
        loaded.add(attempt(() -> run(load(path.getAsString()), job.get("input"))));
      }
      result.put("loaded", loaded);
      results.add(result);
    }
    Files.write(Paths.get(args[1]), JSON.toJson(results).getBytes("UTF-8"));
    // BigDL leaves thread pools running.
    System.exit(0);
  }
}
