#include "tests/support/core/Testing.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace dryfire {

/// Holds the #include lines to the table in docs/architecture.md.
class LayeringTest : public QObject
{
    Q_OBJECT

private slots:
    void foldersIncludeOnlyWhatTheyMay_data()
    {
        QTest::addColumn<QString>("folder");
        QTest::addColumn<QString>("allowed");
        QString below;
        const auto addRow = [&](const char *folder, const QString &libraries) {
            QTest::newRow(folder) << folder << below + folder + "/|" + libraries;
        };
        const auto addLayer = [&](const char *folder, const QString &libraries) {
            addRow(folder, libraries);
            below += QString(folder) + "/|";
        };
        const QString qt = "Q(?!t3D)|fmt/";
        addLayer("core/mechanics", "Eigen/");
        addLayer("core/world", "embree|libqhull_r/|Eigen/|immintrin|isa_availability");
        addLayer("core/model", "fmt/|tl/");
        addLayer("core/analysis", "Eigen/|fmt/|tbb/");
        addLayer("core/editing", "Eigen/");
        addLayer("core/files", qt + "|nlohmann/|io.h|qt_windows.h|fcntl.h|sys/file.h|unistd.h");
        addLayer("core/unreal", qt + "|Eigen/|zlib");
        addLayer("core/formats", qt + "|Eigen/|assimp/|nlohmann/");
        addLayer("core/discovery", qt + "|tbb/");
        addLayer("core/sync", qt);
        addLayer("core/view", qt + "|Eigen/|tbb/");
        addLayer("core/connection", qt);
        addLayer("core/export", qt);
        addLayer("core/review", qt + "|tbb/");
        addRow("app/cli", qt + "|CLI/|tbb/");
        addLayer("widgets/document", qt);
        addLayer("widgets/common", qt);
        for (const char *folder :
             {"widgets/curve", "widgets/spray", "widgets/inspector", "widgets/panels", "widgets/game", "widgets/bounce",
              "widgets/climb", "widgets/squad", "widgets/balance", "widgets/audit"})
            addRow(folder, qt);
        addRow("widgets/viewport", qt);
        QTest::newRow("widgets/viewport/qt3d") << "widgets/viewport/qt3d" << below + "widgets/viewport/|Q";
        addRow("app/editor", qt + "|widgets/");
    }

    void foldersIncludeOnlyWhatTheyMay()
    {
        QFETCH(QString, folder);
        QFETCH(QString, allowed);
        const QRegularExpression include("^#include [<\"]([^>\"]+)", QRegularExpression::MultilineOption);
        const QRegularExpression permitted("^([a-z_]+$|" + allowed + ")");
        QDirIterator files(test::sourcePath(folder), {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
        QVERIFY(files.hasNext());
        while (files.hasNext()) {
            const QString path = files.next();
            // That folder has a row of its own.
            if (path.contains("/viewport/qt3d/") && !folder.endsWith("/qt3d"))
                continue;
            for (const QRegularExpressionMatch &match : include.globalMatch(QString::fromUtf8(test::readBytes(path))))
                QVERIFY2(permitted.match(match.captured(1)).hasMatch(),
                         qPrintable(path + " includes " + match.captured(1)));
        }
    }

    void noFoldersIncludeEachOther()
    {
        const QRegularExpression include("^#include \"([^\"]+)/", QRegularExpression::MultilineOption);
        std::map<QString, std::set<QString>> included;
        const QDir root(test::sourcePath({}));
        for (const char *top : {"core", "widgets", "app"}) {
            QDirIterator files(root.filePath(top), {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
            while (files.hasNext()) {
                const QFileInfo file = files.nextFileInfo();
                const QString folder = root.relativeFilePath(file.path());
                for (const QRegularExpressionMatch &match :
                     include.globalMatch(QString::fromUtf8(test::readBytes(file.filePath()))))
                    included[folder].insert(match.captured(1));
                included[folder].erase(folder);
            }
        }
        QVERIFY(included.at("core/unreal/values").contains("core/unreal/objects"));

        // Taking away the folders that include none of the others leaves only cycles, and what depends on them.
        const auto isLeft = [&](const QString &folder) { return included.contains(folder); };
        while (std::erase_if(included, [&](const auto &entry) { return std::ranges::none_of(entry.second, isLeft); })
               > 0) {}
        QStringList left;
        for (const auto &entry : included)
            left.push_back(entry.first);
        QCOMPARE(left, QStringList());
    }
};

REGISTER_TEST(LayeringTest)

} // namespace dryfire

#include "LayeringTest.moc"
