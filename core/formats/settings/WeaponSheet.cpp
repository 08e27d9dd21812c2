#include "core/formats/settings/WeaponSheet.h"

#include "core/files/FileException.h"
#include "core/files/text/Table.h"
#include "core/model/AssetType.h"
#include "core/model/LinkedSettings.h"
#include "core/model/ShownNumbers.h"
#include "core/model/UnknownNumbers.h"
#include "core/model/Variants.h"

#include <QRegularExpression>
#include <fmt/format.h>

namespace dryfire {

namespace {

/// Gives "firerate" for "Fire rate (rpm)" and for "fire_rate".
QString plainHeading(QString heading)
{
    static const QRegularExpression unitOrFiller(R"([(\[].*|[^\p{L}\p{N}])");
    return heading.remove(unitOrFiller).toLower();
}

const Field *fieldOfHeading(const QString &heading)
{
    const QString plain = plainHeading(heading).replace("rpm", "firerate");
    for (const Field *field : weaponTableFields()) {
        if (plainHeading(toQString(field->label)) == plain)
            return field;
    }
    // Other labels, such as Pitch, count only if no two settings have them.
    std::vector<const Field *> labelled;
    for (const Field &field : assetType(AssetKind::Weapon).fields) {
        if (field.type != FieldType::Number && field.type != FieldType::Integer)
            continue;
        if (plainHeading(toQString(field.key)) == plain)
            return &field;
        if (plainHeading(toQString(field.label)) == plain)
            labelled.push_back(&field);
    }
    return labelled.size() == 1 ? labelled.front() : nullptr;
}

struct Sheet
{
    CsvRow header;
    int nameColumn = 0;
    std::vector<CsvRow> rows;
    DecimalMark mark = DecimalMark::Unknown;
};

/// The separator is the one that gives a row of headings.
std::optional<Sheet> findSheet(const QString &text)
{
    constexpr std::size_t mostTitles = 50;
    for (const QChar separator : QStringView(u"\t;,")) {
        const std::vector<CsvRow> rows = splitCsv(text, separator).rows;
        for (std::size_t row = 0; row < std::min(rows.size(), mostTitles); ++row) {
            const QStringList &cells = rows[row].cells;
            const auto name = std::ranges::find_if(cells, [](const QString &cell) {
                return QStringList{"weapon", "name", "weaponname"}.contains(plainHeading(cell));
            });
            if (name == cells.end() || std::ranges::none_of(cells, fieldOfHeading))
                continue;
            Sheet sheet{rows[row], int(name - cells.begin()), {rows.begin() + std::ptrdiff_t(row) + 1, rows.end()}};
            sheet.mark = decimalMarkOf(sheet.rows);
            // Spreadsheets save with semicolons where the comma is the decimal mark.
            static const QRegularExpression decimalPoint(R"((^|;)(0\.\d+|\d+\.(\d{1,2}|\d{4,}))(;|$))");
            if (separator == u';' && std::ranges::none_of(sheet.rows, [](const CsvRow &each) {
                    return each.cells.join(u';').contains(decimalPoint);
                }))
                sheet.mark = DecimalMark::Comma;
            return sheet;
        }
    }
    return std::nullopt;
}

class SheetReader
{
public:
    SheetReader(const Project &project, Sheet sheet)
        : m_before(project)
        , m_sheet(std::move(sheet))
        , m_edit{project}
    {
    }

    SheetEdit run()
    {
        readHeadings();
        for (const CsvRow &row : m_sheet.rows)
            readRow(row);
        followSharedValues(m_edit.project, &m_before);
        followBases(m_edit.project);
        for (const auto &[weapon, field, number, place] : m_changes) {
            if (!looksLike(shownNumber(m_edit.project, *m_edit.project.find(weapon->id), *field), number))
                throw FileException(
                    place,
                    fmt::format(
                        fmt::runtime(weapon->isVariant()
                                         ? "{} is a variant, which follows its base."
                                         : "{} shares this number with another weapon, whose row has another value."),
                        weapon->name),
                    weapon->isVariant() ? "Change the base or the modifier, and empty this cell."
                                        : "Give both the same value.");
        }
        return m_edit;
    }

private:
    struct Change
    {
        const Weapon *weapon = nullptr;
        const Field *field = nullptr;
        double number = 0;
        std::string place;
    };

    /// The table is copied with four decimals.
    static bool looksLike(double stored, double cell)
    {
        return std::abs(stored - cell) <= 5.1e-5 + 1e-6 * std::abs(cell);
    }

    void readHeadings()
    {
        for (const QString &heading : std::as_const(m_sheet.header.cells)) {
            const Field *field = fieldOfHeading(heading);
            if (field && std::ranges::count(m_fields, field) > 0)
                throw FileException(m_sheet.header.place(), fmt::format("Two columns are the {}.", field->label),
                                    "Delete or rename one of them.");
            if (!field && !heading.isEmpty() && std::ssize(m_fields) != m_sheet.nameColumn)
                m_edit.ignored.push_back(heading.toStdString());
            m_fields.push_back(field);
        }
    }

    const Weapon &weaponOf(const CsvRow &row)
    {
        const QString name = row.cells.value(m_sheet.nameColumn);
        const Asset *weapon = m_before.findTyped(AssetKind::Weapon, name.toStdString());
        if (!weapon && name.startsWith(u'\''))
            weapon = m_before.findTyped(AssetKind::Weapon, name.mid(1).toStdString());
        if (!weapon && name.contains(QChar::ReplacementCharacter))
            throw FileException(row.place(), "The name has a character that is not UTF-8.",
                                "Save the table as CSV UTF-8.");
        if (!weapon)
            throw FileException(row.place(), fmt::format("No weapon is called \"{}\".", name.left(80).toStdString()),
                                "Correct the name, or delete the row.");
        if (!m_seen.insert(weapon->id).second)
            throw FileException(row.place(), fmt::format("{} has a second row.", weapon->name), "Delete one of them.");
        return *weapon->as<Weapon>();
    }

    void readRow(const CsvRow &row)
    {
        const Weapon &weapon = weaponOf(row);
        if (row.cells.size() > m_sheet.header.width)
            throw FileException(row.place(), "This row has more cells than there are headings.",
                                "Put quotes around a number with a comma, or give the column a heading.");
        for (int column = 0; column < std::min<qsizetype>(row.cells.size(), std::ssize(m_fields)); ++column) {
            const Field *field = m_fields[std::size_t(column)];
            if (!field || row.cells[column].isEmpty() || row.cells[column] == "unknown")
                continue;
            const double number = numberAt(row, column, m_sheet.mark);
            if (!isUnknown(weapon, field->key) && looksLike(shownNumber(m_before, weapon, *field), number))
                continue;
            const std::string place = fmt::format("{}, column {}", row.place(), column + 1);
            if (number < field->minimum || number > field->maximum
                || (field->type == FieldType::Integer && number != std::round(number)))
                throw FileException(place, fmt::format("{:g} is no {} for {}.", number, field->label, weapon.name),
                                    fmt::format("Write {}.", field->describeValues()));
            if (!weapon.isVariant())
                setShownNumber(m_edit.project, weapon.id, *field, number);
            m_changes.push_back({&weapon, field, number, place});
        }
    }

    const Project &m_before;
    Sheet m_sheet;
    SheetEdit m_edit;
    /// There is one for each column, and it may be null.
    std::vector<const Field *> m_fields;
    std::set<AssetId> m_seen;
    std::vector<Change> m_changes;
};

} // namespace

std::span<const Field *const> weaponTableFields()
{
    const AssetType &type = assetType(AssetKind::Weapon);
    static const std::array fields{type.field("fire_rate"), type.field("magazine"),        type.field("damage"),
                                   type.field("pellets"),   type.field("head_multiplier"), type.field("reload_time")};
    return fields;
}

bool isWeaponSheet(const QString &text)
{
    return catchErrors({}, [&] { return findSheet(text).has_value(); }).value_or(false);
}

Result<SheetEdit> readWeaponSheet(const Project &project, const QString &text, const QString &source)
{
    return catchErrors(source, [&] {
        std::optional<Sheet> sheet = findSheet(text);
        if (!sheet)
            throw FileException({}, "No row has the heading Weapon and that of a setting, such as Damage.",
                                "Copy the row of headings along with the weapons.");
        return SheetReader(project, std::move(*sheet)).run();
    });
}

} // namespace dryfire
