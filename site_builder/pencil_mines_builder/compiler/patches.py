"""Corrections to the files of Brython that are kept. Every one must apply."""

import re
from dataclasses import dataclass


@dataclass(frozen=True)
class Patch:
    pattern: str
    replacement: str  # both as for re.sub


def replace(old: str, new: str) -> Patch:
    return Patch(re.escape(old), new.replace("\\", r"\\"))


def after(old: str, addition: str) -> Patch:
    return replace(old, f"{old}{addition}\n")


PATCHES = (
    # Help texts, and code for debugging Brython.
    Patch(r"(?m)^(init_type\([^`\n]*)`[^`]*`", r"\g<1>0"),
    Patch(r"(?<!else )if\(\$?test\)\{[^{}]*\}(?!else)", ";"),
    Patch(r"console\.log\((?:[^()\n]|\(\))*\)", "0"),
    # A type's lists name members that may not be shipped.
    after("for(var descr of cls.tp_methods){", "if(!cls.tp_funcs[descr]){continue}"),
    after("for(var descr of cls.classmethods){", "if(!cls.tp_funcs[descr]){continue}"),
    after("for(var descr of cls.staticmethods){", "if(!cls.tp_funcs[descr]){continue}"),
    after("for(var descr of cls.tp_getset){", "if(!cls.tp_funcs[descr+'_get']){continue}"),
    # Few methods count their arguments, so support/methods.js does.
    replace("var method=cls.tp_funcs[descr]", "var method=$B.checkedMethod(cls,descr)"),
    after(
        "range.tp_new=function(cls,args,kw){",
        "if(args.length>3){$B.RAISE(_b_.TypeError,'range() takes at most 3 arguments')}",
    ),
    # Without bytes there is nothing to decode, so str() takes one argument.
    Patch(
        r"(?s)for\(var entry of [^{]*\{switch\(entry\.key\)\{case 'encoding':.*?"
        r"`\(type \$\{\$B\.class_name\(res\)\}\)`\)",
        "$B.RAISE(_b_.TypeError,'str() takes at most 1 argument')",
    ),
    # A dict keeps string keys as properties. Keys such as "__proto__" must be no different.
    replace(
        "$B.empty_dict=function(){var res={}",
        "const BARE=Object.create(null)\n$B.empty_dict=function(){var res=Object.create(BARE)",
    ),
    Patch(r"([\w$.]+(?:\[[\w$.]+\])?)\.hasOwnProperty\(", r"Object.hasOwn(\1,"),
    Patch(r"\b([xy])\?\.valueOf \?", r"typeof \1?.valueOf=='function'?"),
    replace("mro(y.ob_type).indexOf(x.ob_type)", "mro($B.get_class(y)).indexOf($B.get_class(x))"),
    # JavaScript puts properties such as "12" first, so those keys need the dict's ordered table.
    after(
        "var new_str_key\n",
        r"if(typeof key=='string'&&!self[TABLE]&&/^\d+$/.test(key)){convert_all_str(self)}",
    ),
    replace("{self[key]=_default}", "{dict.$setitem(self,key,_default)}"),
    # A string key that is removed from that table must lose its property too.
    after("delete self[VALUES][lookup.index]\n", "if(typeof key=='string'){delete self[key]}"),
    # Most strings have no character beyond U+FFFF, and an engine can tell at once.
    after("$B.surrogates=function(s){", r"if(!/[\ud800-\udbff]/.test(s)){return[]}"),
    # Lists are copied for JavaScript, and never tied to an array there.
    Patch(r"if\(\$B\.PYOBJ_MAP\.has\(other\)\)\{[^}]*\}", ""),
    # JavaScript's null and undefined can be keys, and be asked for an attribute.
    after("$B.$hash=function(obj){", "if(obj==null){return 0}"),
    replace(
        "if(obj===undefined ||obj===null){0",
        "if(obj==null){if(_default!==undefined){return _default}",
    ),
    # Keywords travel under a symbol, so that neither a dict nor null can upset the test for them.
    replace("$B.FAST_ITER=", "$B.KEYWORDS=Symbol()\n$B.FAST_ITER="),
    Patch(r"\??\.\$kw\b", "?.[$B.KEYWORDS]"),
    replace("{$kw:", "{[$B.KEYWORDS]:"),
    # Classes in the subset hold no descriptors that need telling their names.
    Patch(r"(?s)for\(var\[key,v\]of Object\.entries\(cl_dict\)\).*?(?=if\(where_is\()", ""),
    # Wrong results: bool(range(0)), 1.0 // 0, and partition() after a character beyond U+FFFF.
    replace("return self.start !=self.end", "return _b_.range.mp_length(self)>0"),
    after(
        "function _float_div_mod(vx,wx){",
        "if(wx==0){$B.RAISE(_b_.ZeroDivisionError,'division by zero')}",
    ),
    Patch(r"chars\.(slice\((?:0,i|i\+sep\.length)\))\.join\(''\)", r"$B.String(_self.\1)"),
    # Older browsers lack this, and the runtime installs no polyfill.
    replace("RegExp.escape(sep)", r"sep.replace(/[\\^$*+?.()|[\]{}]/g,'\\$&')"),
)
