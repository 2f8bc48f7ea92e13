# PyInstaller's recipe, for all three systems. Run it through .ci/package.py.
import shutil
import sys
from pathlib import Path

sys.path.insert(0, str(Path(SPECPATH).parent))
from packages import contents, licences
from packages.project import HERE, NAME, ROOT, TITLE, VERSION, data_files

work, bundled = Path(workpath), contents.distributions()
analysis = Analysis(
    [str(HERE / "entry.py")],
    pathex=[str(ROOT)],
    hiddenimports=contents.modules(bundled),
    excludes=contents.unwanted_modules(bundled),
    datas=[(str(ROOT / file), str(file.parent)) for file in data_files()] + contents.library_data(bundled),
    # The LGPL lets people replace these two, so they stay out of the program's archive.
    module_collection_mode={"pygame": "py", "pytmx": "py"},
)
analysis.binaries = [each for each in analysis.binaries if not contents.comes_with_the_system(each[0])]
# Without bytecode beside them, every launch would compile them again.
analysis.datas += contents.compiled(analysis.datas, work / "compiled")
licences.gather(work / "licences", bundled, [source for _, source, _ in analysis.binaries])

archive, icon = PYZ(analysis.pure), str(contents.write_icon(work))


def program(name, *, console):
    own_icon = None if sys.platform == "linux" else icon
    return EXE(archive, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=own_icon)


programs = [program(NAME, console=False)]
if sys.platform == "win32":  # A Windows program has a console always or never. Subcommands need one.
    programs.append(program(f"{NAME}-console", console=True))
folder = COLLECT(*programs, analysis.binaries, analysis.datas, name=NAME)
shutil.copytree(work / "licences", Path(DISTPATH, NAME, "licences"))

if sys.platform == "darwin":
    BUNDLE(
        folder,
        Tree(str(work / "licences"), prefix="licences"),
        Tree(str(HERE / "fr.lproj"), prefix="fr.lproj"),
        name=f"{TITLE}.app",
        icon=icon,
        version=VERSION,
        bundle_identifier="org.mots-interdits.game",
        info_plist={
            "CFBundleDevelopmentRegion": "en",
            "CFBundleLocalizations": ["en", "fr"],
            "LSApplicationCategoryType": "public.app-category.word-games",
            "NSHighResolutionCapable": True,
            "NSLocalNetworkUsageDescription": "Phones on your Wi-Fi join the game to show cards and to buzz.",
        },
    )
