"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.PlacementGroup = exports.PlacementGroupMembersList = exports.PlacementGroupMembersOutputReference = void 0;
exports.placementGroupMembersToTerraform = placementGroupMembersToTerraform;
exports.placementGroupMembersToHclTerraform = placementGroupMembersToHclTerraform;
const cdktf = require("cdktf");
function placementGroupMembersToTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    return {};
}
function placementGroupMembersToHclTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    const attrs = {};
    return attrs;
}
class PlacementGroupMembersOutputReference extends cdktf.ComplexObject {
    constructor(terraformResource, terraformAttribute, complexObjectIndex, complexObjectIsFromSet) {
        super(terraformResource, terraformAttribute, complexObjectIsFromSet, complexObjectIndex);
        this.isEmptyObject = false;
    }
    get internalValue() {
        let hasAnyValues = this.isEmptyObject;
        const internalValueResult = {};
        return hasAnyValues ? internalValueResult : undefined;
    }
    set internalValue(value) {
        if (value === undefined) {
            this.isEmptyObject = false;
        }
        else {
            this.isEmptyObject = Object.keys(value).length === 0;
        }
    }
    get isCompliant() {
        return this.getBooleanAttribute('is_compliant');
    }
    get linodeId() {
        return this.getNumberAttribute('linode_id');
    }
}
exports.PlacementGroupMembersOutputReference = PlacementGroupMembersOutputReference;
class PlacementGroupMembersList extends cdktf.ComplexList {
    constructor(terraformResource, terraformAttribute, wrapsSet) {
        super(terraformResource, terraformAttribute, wrapsSet);
        this.terraformResource = terraformResource;
        this.terraformAttribute = terraformAttribute;
        this.wrapsSet = wrapsSet;
    }
    get(index) {
        return new PlacementGroupMembersOutputReference(this.terraformResource, this.terraformAttribute, index, this.wrapsSet);
    }
}
exports.PlacementGroupMembersList = PlacementGroupMembersList;
class PlacementGroup extends cdktf.TerraformResource {
    static generateConfigForImport(scope, importToId, importFromId, provider) {
        return new cdktf.ImportableResource(scope, importToId, { terraformResourceType: "linode_placement_group", importId: importFromId, provider });
    }
    constructor(scope, id, config) {
        super(scope, id, {
            terraformResourceType: 'linode_placement_group',
            terraformGeneratorMetadata: {
                providerName: 'linode'
            },
            provider: config.provider,
            dependsOn: config.dependsOn,
            count: config.count,
            lifecycle: config.lifecycle,
            provisioners: config.provisioners,
            connection: config.connection,
            forEach: config.forEach
        });
        this._members = new PlacementGroupMembersList(this, "members", true);
        this._label = config.label;
        this._placementGroupPolicy = config.placementGroupPolicy;
        this._placementGroupType = config.placementGroupType;
        this._region = config.region;
    }
    get id() {
        return this.getStringAttribute('id');
    }
    get isCompliant() {
        return this.getBooleanAttribute('is_compliant');
    }
    get label() {
        return this.getStringAttribute('label');
    }
    set label(value) {
        this._label = value;
    }
    get labelInput() {
        return this._label;
    }
    get members() {
        return this._members;
    }
    get placementGroupPolicy() {
        return this.getStringAttribute('placement_group_policy');
    }
    set placementGroupPolicy(value) {
        this._placementGroupPolicy = value;
    }
    resetPlacementGroupPolicy() {
        this._placementGroupPolicy = undefined;
    }
    get placementGroupPolicyInput() {
        return this._placementGroupPolicy;
    }
    get placementGroupType() {
        return this.getStringAttribute('placement_group_type');
    }
    set placementGroupType(value) {
        this._placementGroupType = value;
    }
    get placementGroupTypeInput() {
        return this._placementGroupType;
    }
    get region() {
        return this.getStringAttribute('region');
    }
    set region(value) {
        this._region = value;
    }
    get regionInput() {
        return this._region;
    }
    synthesizeAttributes() {
        return {
            label: cdktf.stringToTerraform(this._label),
            placement_group_policy: cdktf.stringToTerraform(this._placementGroupPolicy),
            placement_group_type: cdktf.stringToTerraform(this._placementGroupType),
            region: cdktf.stringToTerraform(this._region),
        };
    }
    synthesizeHclAttributes() {
        const attrs = {
            label: {
                value: cdktf.stringToHclTerraform(this._label),
                isBlock: false,
                type: "simple",
                storageClassType: "string",
            },
            placement_group_policy: {
                value: cdktf.stringToHclTerraform(this._placementGroupPolicy),
                isBlock: false,
                type: "simple",
                storageClassType: "string",
            },
            placement_group_type: {
                value: cdktf.stringToHclTerraform(this._placementGroupType),
                isBlock: false,
                type: "simple",
                storageClassType: "string",
            },
            region: {
                value: cdktf.stringToHclTerraform(this._region),
                isBlock: false,
                type: "simple",
                storageClassType: "string",
            },
        };
        return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined));
    }
}
exports.PlacementGroup = PlacementGroup;
PlacementGroup.tfResourceType = "linode_placement_group";
