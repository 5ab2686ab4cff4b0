"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.VpcSubnet = exports.VpcSubnetLinodesList = exports.VpcSubnetLinodesOutputReference = exports.VpcSubnetLinodesInterfacesList = exports.VpcSubnetLinodesInterfacesOutputReference = void 0;
exports.vpcSubnetLinodesInterfacesToTerraform = vpcSubnetLinodesInterfacesToTerraform;
exports.vpcSubnetLinodesInterfacesToHclTerraform = vpcSubnetLinodesInterfacesToHclTerraform;
exports.vpcSubnetLinodesToTerraform = vpcSubnetLinodesToTerraform;
exports.vpcSubnetLinodesToHclTerraform = vpcSubnetLinodesToHclTerraform;
const cdktf = require("cdktf");
function vpcSubnetLinodesInterfacesToTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    return {};
}
function vpcSubnetLinodesInterfacesToHclTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    const attrs = {};
    return attrs;
}
class VpcSubnetLinodesInterfacesOutputReference extends cdktf.ComplexObject {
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
    get active() {
        return this.getBooleanAttribute('active');
    }
    get id() {
        return this.getNumberAttribute('id');
    }
}
exports.VpcSubnetLinodesInterfacesOutputReference = VpcSubnetLinodesInterfacesOutputReference;
class VpcSubnetLinodesInterfacesList extends cdktf.ComplexList {
    constructor(terraformResource, terraformAttribute, wrapsSet) {
        super(terraformResource, terraformAttribute, wrapsSet);
        this.terraformResource = terraformResource;
        this.terraformAttribute = terraformAttribute;
        this.wrapsSet = wrapsSet;
    }
    get(index) {
        return new VpcSubnetLinodesInterfacesOutputReference(this.terraformResource, this.terraformAttribute, index, this.wrapsSet);
    }
}
exports.VpcSubnetLinodesInterfacesList = VpcSubnetLinodesInterfacesList;
function vpcSubnetLinodesToTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    return {};
}
function vpcSubnetLinodesToHclTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    const attrs = {};
    return attrs;
}
class VpcSubnetLinodesOutputReference extends cdktf.ComplexObject {
    constructor(terraformResource, terraformAttribute, complexObjectIndex, complexObjectIsFromSet) {
        super(terraformResource, terraformAttribute, complexObjectIsFromSet, complexObjectIndex);
        this.isEmptyObject = false;
        this._interfaces = new VpcSubnetLinodesInterfacesList(this, "interfaces", false);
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
    get id() {
        return this.getNumberAttribute('id');
    }
    get interfaces() {
        return this._interfaces;
    }
}
exports.VpcSubnetLinodesOutputReference = VpcSubnetLinodesOutputReference;
class VpcSubnetLinodesList extends cdktf.ComplexList {
    constructor(terraformResource, terraformAttribute, wrapsSet) {
        super(terraformResource, terraformAttribute, wrapsSet);
        this.terraformResource = terraformResource;
        this.terraformAttribute = terraformAttribute;
        this.wrapsSet = wrapsSet;
    }
    get(index) {
        return new VpcSubnetLinodesOutputReference(this.terraformResource, this.terraformAttribute, index, this.wrapsSet);
    }
}
exports.VpcSubnetLinodesList = VpcSubnetLinodesList;
class VpcSubnet extends cdktf.TerraformResource {
    static generateConfigForImport(scope, importToId, importFromId, provider) {
        return new cdktf.ImportableResource(scope, importToId, { terraformResourceType: "linode_vpc_subnet", importId: importFromId, provider });
    }
    constructor(scope, id, config) {
        super(scope, id, {
            terraformResourceType: 'linode_vpc_subnet',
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
        this._linodes = new VpcSubnetLinodesList(this, "linodes", false);
        this._ipv4 = config.ipv4;
        this._label = config.label;
        this._vpcId = config.vpcId;
    }
    get created() {
        return this.getStringAttribute('created');
    }
    get id() {
        return this.getStringAttribute('id');
    }
    get ipv4() {
        return this.getStringAttribute('ipv4');
    }
    set ipv4(value) {
        this._ipv4 = value;
    }
    get ipv4Input() {
        return this._ipv4;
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
    get linodes() {
        return this._linodes;
    }
    get updated() {
        return this.getStringAttribute('updated');
    }
    get vpcId() {
        return this.getNumberAttribute('vpc_id');
    }
    set vpcId(value) {
        this._vpcId = value;
    }
    get vpcIdInput() {
        return this._vpcId;
    }
    synthesizeAttributes() {
        return {
            ipv4: cdktf.stringToTerraform(this._ipv4),
            label: cdktf.stringToTerraform(this._label),
            vpc_id: cdktf.numberToTerraform(this._vpcId),
        };
    }
    synthesizeHclAttributes() {
        const attrs = {
            ipv4: {
                value: cdktf.stringToHclTerraform(this._ipv4),
                isBlock: false,
                type: "simple",
                storageClassType: "string",
            },
            label: {
                value: cdktf.stringToHclTerraform(this._label),
                isBlock: false,
                type: "simple",
                storageClassType: "string",
            },
            vpc_id: {
                value: cdktf.numberToHclTerraform(this._vpcId),
                isBlock: false,
                type: "simple",
                storageClassType: "number",
            },
        };
        return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined));
    }
}
exports.VpcSubnet = VpcSubnet;
VpcSubnet.tfResourceType = "linode_vpc_subnet";
