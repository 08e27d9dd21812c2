#include "tests/support/core/Testing.h"

#include <QDir>
#include <QRegularExpression>

namespace dryfire {

class ManualTest : public QObject
{
    Q_OBJECT

    static QStringList anchorsOf(const QString &page)
    {
        static const QRegularExpression heading("^#+ (.*)$", QRegularExpression::MultilineOption);
        static const QRegularExpression punctuation("[^\\w -]");
        QStringList anchors;
        for (const QRegularExpressionMatch &match : heading.globalMatch(QString::fromUtf8(test::readBytes(page))))
            anchors.push_back(match.captured(1).toLower().remove(punctuation).replace(u' ', u'-'));
        return anchors;
    }

private slots:
    void linksAndSourcePathsLeadSomewhere_data()
    {
        QTest::addColumn<QString>("page");
        QTest::newRow("README.md") << test::sourcePath("README.md");
        for (const QFileInfo &page : QDir(test::sourcePath("docs")).entryInfoList({"*.md"}))
            QTest::newRow(qPrintable(page.fileName())) << page.filePath();
    }

    void linksAndSourcePathsLeadSomewhere()
    {
        QFETCH(QString, page);
        const QString text = QString::fromUtf8(test::readBytes(page));
        static const QRegularExpression link(R"(\]\(([^)#]*)#?([^)]*)\))");
        for (const QRegularExpressionMatch &match : link.globalMatch(text)) {
            const QString target =
                match.captured(1).isEmpty() ? page : QFileInfo(page).dir().filePath(match.captured(1));
            QVERIFY2(QFile::exists(target), qPrintable(match.captured()));
            QVERIFY2(match.captured(2).isEmpty() || anchorsOf(target).contains(match.captured(2)),
                     qPrintable(match.captured()));
        }
        static const QRegularExpression path("`((?:app|core|scripts|tests|widgets)/[\\w./-]+)`");
        for (const QRegularExpressionMatch &match : path.globalMatch(text))
            QVERIFY2(QFile::exists(test::sourcePath(match.captured(1))), qPrintable(match.captured()));
    }
};

REGISTER_TEST(ManualTest)

} // namespace dryfire

#include "ManualTest.moc"
