"""What is cut from brython.js. Every rule must apply."""

# The rules below were checked against exactly this file.
BRYTHON_SHA256 = "686eb4ef3fbb5dfa6acf932469a6a6e6c105fc9ad074f1bc5053e53f98ee3198"

# A word from the file that ships only if the game makes a set.
SETS_FILE = "function make_new_set("

# brython.js joins many source files. These are kept, each known by something that it defines.
# The rest are the compiler, the importer, the DOM and JavaScript wrappers, frames, files, async,
# bytes and complex numbers. The last file finishes every type, so support/ goes before it.
KEPT_FILES = (
    "$B.make_builtin_class=",
    "function init_type(",
    "$B.digits_starts=",
    "$B.in_unicode_category=",
    "$B.parse_kwargs=",
    "$B.builtin_object_getattro=",
    "$B.$class_constructor=",
    "$B.method.tp_call=",
    "$B.function.tp_call=",
    "_b_.sorted=",
    "$B.RAISE=",
    "_b_.range.tp_new=",
    SETS_FILE,
    "$B.surrogates=",
    "$B.int_value=",
    "$B.fast_float=",
    "$B.empty_dict=",
    "$B.fast_tuple=",
    "$B.finalize_type=",
)

# Statements that start like this are dropped, even if something mentions them.
CUT_STATEMENTS = (
    # Probing the browser: storage, addresses, workers, and the time zone in navigator.language.
    r"if\(has_storage\)",
    r"_window\.\w+ \|\|=",
    r"if\(\$B\.brython_path===",
    r"if\(mo\)",
    r"(path|href)_elts\.pop",
    r"if\(\$B\.isWebWorker",
    r"while\(ix < minlen|var ix=0,minlen=|(var )?formatter=|\$B\.language=",
    # Introspection of Brython's own functions, and of frames.
    r"\$B\.set_func_names\(",
    r"function_funcs\.",
    r"\$B\.function\.(tp_new|tp_repr|tp_members|tp_setattro|\$factory)=",
    r"\$B\.(frame|traceback)\.|(frame|traceback)(_funcs)?\.",
    r"\w+_funcs\.__(abstractmethods|annotate|annotations|doc|text_signature|type_params)___",
    r"\w+_funcs\.(__class___set|__bases___set|(real|mapping)_[gs]et)=",
    # Types that the subset cannot make. Brython still asks whether a value is one of them.
    r"(\$B\.|_b_\.)?(GenericAlias|UnionType|frozendict|mappingproxy)(_funcs)?\.",
    r"(\$B\.|_b_\.)?(classmethod|ellipsis|NameError)(_funcs)?\.",
    # Operations outside the subset, which would otherwise ship because a word names them.
    r"_b_\.type\.nb_or=|\w+_funcs\.__class_getitem__=",
    r"_b_\.str\.(nb_remainder|tp_new)=|str_funcs\.(format|title)=",
    r"float_funcs\.hex=|slice_funcs\.indices=",
    r"\$B\.dict_(keys|items)\.nb_",
    # Pickling, and what needs bytes.
    r"\w+_funcs\.(__reduce__|__reduce_ex__|__getstate__|__setstate__|to_bytes|from_bytes)=",
)

# Kept code may mention these and no other missing names. They serve bytes, complex numbers and
# wrappers that no longer exist, so at worst one raises where a complex result was due.
ABSENT = frozenset(
    {
        *("$B.$RAISE", "$B.$is_exc", "$B.fats_tuple", "$B.nb_obj_ga"),  # slips in Brython
        *("$B.is_bytes_like", "$B.make_complex"),
        *("$B.JSObj", "$B.pyobj2jsobj", "$B.module_getattr"),
    }
)
